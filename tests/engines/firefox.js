import { test } from "node:test";
import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { findFirefox } from "../../scripts/browsers.js";
import { find } from "../../scripts/commands.js";
import { journey } from "./journey.js";

function launch(folder) {
  const options = new Options()
    .setBinary(findFirefox())
    .addArguments("--headless")
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", folder);
  return Driver.createSession(options, new ServiceBuilder(find("geckodriver")).build());
}

test("the page in Firefox", (t) => journey(t, launch));
