// Modules that most first screens use. Importing them here puts them in the main chunk, not in many small ones.
import "../components/scan/scanner";
import "../ui/countdown";
import "../ui/keypad";
import "../ui/lazy";
import "../ui/menu";
import "../ui/use-frozen-on-touch";
import "../components/recording/earlier-sheet";
import "../components/subjects/identify";
import "../lib/group-by";
import "../session/names";
import "../session/use-scenario-state";
