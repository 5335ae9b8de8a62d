import { shouldInstall } from "../lib/iphone";
import { Button, Notice } from "../ui";

/** For the top of a form that is about to put real data into an iPhone's browser tab. */
export function InstallNotice() {
  if (!shouldInstall()) return null;
  return (
    <Notice tone="warning" title="Install the app first">
      <p>Safari may erase what you enter here, and the installed app will not see it.</p>
      <Button small href="#/install">
        How to install
      </Button>
    </Notice>
  );
}
