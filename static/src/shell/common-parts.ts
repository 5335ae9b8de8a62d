// Modules that most first screens use. Importing them here puts them in the main chunk, not in many small ones.
import "../components/scan/scanner";
import "../components/subjects/identify";
import "../lib/group-by";
