/** Every browser on an iPhone or iPad is WebKit, and only WebKit says whether it is a Home Screen app. */
export const isIphone = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

const isHomeScreenApp = () => (navigator as { standalone?: boolean }).standalone;

/** A Home Screen app has storage apart from Safari's, and only Safari's is erased after seven days unused. */
export const shouldInstall = () => isIphone() && !isHomeScreenApp() && isSecureContext;

/** Before iOS 18.4 a Home Screen app is granted a wake lock that does nothing (WebKit bug 254545). */
export function ignoresWakeLock(): boolean {
  const [, major, minor] = navigator.userAgent.match(/ OS (\d+)_(\d+)/) ?? [];
  return Boolean(isHomeScreenApp()) && Number(major) * 100 + Number(minor) < 1804;
}
