/** What browsers grant only after a real click, by the interface and method that ask for it. */
export const GESTURES = {
  forFullScreen: ["Element.requestFullscreen", "Element.webkitRequestFullscreen", "Element.mozRequestFullScreen"],
  forPointer: ["Element.requestPointerLock"],
  forPicture: ["HTMLVideoElement.requestPictureInPicture", "DocumentPictureInPicture.requestWindow"],
  forFile: ["showSaveFilePicker", "showDirectoryPicker"],
  forShare: ["Navigator.share"],
  forPayment: ["PaymentRequest.show"],
  forScreen: ["MediaDevices.getDisplayMedia"],
  forDevice: ["Bluetooth.requestDevice", "USB.requestDevice", "HID.requestDevice", "Serial.requestPort"],
  forPrinting: ["print"],
  forColour: ["EyeDropper.open"],
};
