import { imageDimensionsFromData } from "image-dimensions";
import type { ImageFormat, Picture } from "../../src/ports/computer.ts";
import type { Box } from "../../src/schema/actions.ts";

const QUALITY = 0.8;
const LONGEST_SIDE = 1600;
// A dense display is brought down to CSS pixels, but not below this, where small text would suffer.
const SHORTEST_LONG_SIDE = 1280;
const MASK = { colour: "#26252e", margin: 2 };
const STAND_IN = { width: 1024, height: 640, text: "No page is shown." };

interface Size {
  width: number;
  height: number;
}

/** A capture as the planner gets it, or a region of it. One that needs no change is not encoded again. */
export async function pictureOf(dataUrl: string, viewport: Size, masks: Box[], region?: Box): Promise<Picture> {
  const type = dataUrl.slice("data:".length, dataUrl.indexOf(";"));
  const bytes = Uint8Array.fromBase64(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const captured = imageDimensionsFromData(bytes) as Size;
  const whole = sizeFor(captured, viewport);
  const size = region ? enlarged(region, whole) : whole;
  if (!region && size.width === captured.width && !masks.length) return describe(bytes, type, size, dataUrl);

  const image = await createImageBitmap(new Blob([bytes], { type }));
  return draw(type, size, (canvas) => {
    canvas.imageSmoothingQuality = "high";
    const { x: left = 0, y: top = 0, width: shown = viewport.width } = region ?? {};
    canvas.scale(size.width / shown, size.width / shown);
    canvas.translate(-left, -top);
    canvas.drawImage(image, 0, 0, viewport.width, (viewport.width * captured.height) / captured.width);
    image.close();
    canvas.fillStyle = MASK.colour;
    const { margin } = MASK;
    for (const { x, y, width, height } of masks) {
      canvas.fillRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
  });
}

export function standIn(format: ImageFormat): Promise<Picture> {
  const { width, height, text } = STAND_IN;
  return draw(`image/${format}`, { width, height }, (canvas) => {
    canvas.fillStyle = "#eee";
    canvas.fillRect(0, 0, width, height);
    Object.assign(canvas, { fillStyle: "#444", font: "24px sans-serif", textAlign: "center" });
    canvas.fillText(text, width / 2, height / 2);
  });
}

/** A close-up is no larger than a whole screenshot, and no more than four times enlarged, since that adds nothing. */
function enlarged({ width, height }: Size, whole: Size): Size {
  const scale = Math.min(whole.width / width, whole.height / height, 4);
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

function sizeFor({ width, height }: Size, viewport: Size): Size {
  const long = Math.max(width, height);
  const wanted = Math.min(Math.max(viewport.width, viewport.height, SHORTEST_LONG_SIDE), LONGEST_SIDE);
  const scale = long > LONGEST_SIDE ? wanted / long : 1;
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

export async function draw(
  type: string,
  size: Size,
  paint: (canvas: OffscreenCanvasRenderingContext2D) => void,
): Promise<Picture> {
  const canvas = new OffscreenCanvas(size.width, size.height);
  paint(canvas.getContext("2d", { alpha: false }) as OffscreenCanvasRenderingContext2D);
  const bytes = new Uint8Array(await (await canvas.convertToBlob({ type, quality: QUALITY })).arrayBuffer());
  return describe(bytes, type, size, `data:${type};base64,${bytes.toBase64()}`);
}

async function describe(bytes: Uint8Array<ArrayBuffer>, type: string, size: Size, dataUrl: string): Promise<Picture> {
  const id = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 16).toHex();
  return { shot: { id, ...size, bytes: bytes.length }, blob: new Blob([bytes], { type }), dataUrl };
}
