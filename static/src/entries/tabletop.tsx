import "../styles/base.css";
import { render } from "preact";
import { Site } from "../tabletop/site";

const root = document.getElementById("tabletop");
if (root) render(<Site games={JSON.parse(root.dataset.games ?? "[]")} />, root);
