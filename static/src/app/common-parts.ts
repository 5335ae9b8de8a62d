// What most first screens use. Named here, it joins the app's main file instead of loading as a dozen small ones.
import "../scan/scanner";
import "../ui/countdown";
import "../ui/keypad";
import "../ui/lazy";
import "../ui/menu";
import "../ui/segmented";
import "../ui/steady";
import "./earlier-sheet";
import "./identify";
import "./kept";
