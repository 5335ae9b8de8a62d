// The desk's maps are right without this script. It adds zooming and placing by hand, and keeps labels apart.
import "../components/map/map.css";
import "../desk/map.css";
import { placeLabels } from "../components/map/labels";
import { MapViewer } from "../components/map/viewer";
import { editPosition } from "../desk/map-editor";

const map = document.querySelector(".map");
const viewer = map && new MapViewer(map);
const editor = document.querySelector<HTMLElement>(".map-editor");
if (editor && viewer) editPosition(editor, viewer);

for (const printed of document.querySelectorAll(".map-printed .map-marks")) placeLabels(printed);
