// Bytes as text of one character to a byte, which is what `btoa` and `localStorage` take.

export function bytesToString(bytes: Uint8Array): string {
  const most = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += most) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + most));
  }
  return text;
}

export function stringToBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  return bytes;
}
