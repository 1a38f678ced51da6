// Mounts the panels, and then gives them an input.

import { resumeChecking } from "./model/check.js";
import { tell } from "./model/events.js";
import { followAddress } from "./model/links.js";
import { migrateOldInputs } from "./model/session.js";
import { mountAnswers } from "./panels/answers.js";
import { mountCheck } from "./panels/check/index.js";
import { mountDownloads } from "./panels/downloads.js";
import { mountEditor } from "./panels/editor/index.js";
import { mountExamples } from "./panels/examples.js";
import { mountGenerator } from "./panels/generator.js";
import { mountRecent } from "./panels/recent.js";
import { mountShare } from "./panels/share.js";
import { mountShortcuts } from "./panels/shortcuts.js";
import { mountViewer } from "./panels/viewer/index.js";
import { ignoreStraySecondClicks } from "./ui/double-click.js";
import { keepFocus } from "./ui/focus.js";
import { toast } from "./ui/toast.js";

mountEditor();
mountAnswers();
mountViewer();
mountCheck();
mountRecent();
mountExamples();
mountGenerator();
mountShare();
mountDownloads();
mountShortcuts();
keepFocus();
ignoreStraySecondClicks();
tell.listen(toast);

window.addEventListener("hashchange", followAddress);
migrateOldInputs().then(followAddress).then(resumeChecking);
