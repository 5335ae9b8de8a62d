// What most first screens use. Named here, it joins the app's main file instead of loading as a dozen small ones.
import "../components/scan/scanner";
import "../ui/countdown";
import "../ui/keypad";
import "../ui/lazy";
import "../ui/menu";
import "../ui/use-frozen-on-touch";
import "../components/recording/earlier-sheet";
import "../components/subjects/identify";
import "../session/names";
import "../session/use-scenario-state";
