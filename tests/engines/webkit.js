import { test } from "node:test";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { find } from "../../scripts/commands.js";
import { journey } from "./journey.js";

/** WebKitGTK's browser downloads into the home folder. */
async function launch(folder) {
  const port = await findFreePort();
  const env = { ...process.env, HOME: folder };
  const service = new DriverService(find("WebKitWebDriver"), { port, args: [`--port=${port}`], loopback: true, env });
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, { browserName: "MiniBrowser" }, () => service.kill());
}

test("the page in WebKit", (t) => journey(t, launch));
