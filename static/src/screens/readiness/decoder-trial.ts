import { encode } from "uqr";
import { decode } from "../../components/scan/camera";
import { noteDecoder } from "../../phone/equipment";

const SAMPLE = "UMPIRE";
const PIXELS = 4;

function samplePicture(): ImageData {
  const { size, data } = encode(SAMPLE, { border: 4 });
  const width = size * PIXELS;
  const picture = new ImageData(width, width);
  for (let at = 0; at < width * width; at += 1) {
    const shade = data[Math.floor(at / width / PIXELS)]?.[Math.floor((at % width) / PIXELS)] ? 0 : 255;
    picture.data.set([shade, shade, shade, 255], at * 4);
  }
  return picture;
}

/** Whether the decoder reads a known code. A browser can allow the camera and still refuse to run the decoder. */
export async function tryDecoder(): Promise<boolean> {
  const works = (await decode(samplePicture()).catch(() => null))?.[0] === SAMPLE;
  noteDecoder(works);
  return works;
}
