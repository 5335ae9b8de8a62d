// Modules that most first screens use. Importing them here puts them in the main chunk, not in many small ones.
import "../components/recording/earlier-sheet";
import "../components/scan/scanner";
import "../components/scan/signs";
import "../components/subjects/grant-life";
import "../components/subjects/identify";
import "../lib/group-by";
