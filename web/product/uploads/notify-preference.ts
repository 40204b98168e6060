// Whether this browser is to show a notification when a transcription ends.
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';

const STORAGE_KEY = 'notify-when-done';

/** Chrome on Android has the class, but lets only a service worker use it. */
export function canNotify(): boolean {
  if (!('Notification' in window) || !window.isSecureContext) return false;
  if (Notification.permission === 'granted') return true;
  try {
    // Without permission, this shows nothing.
    new Notification('').close();
    return true;
  } catch {
    return false;
  }
}

export function wantsNotifications(): boolean {
  const isAllowed = 'Notification' in window && Notification.permission === 'granted';
  return isAllowed && deviceStorage.get(STORAGE_KEY) === 'true';
}

/** Turning them on asks the browser's permission, so this has to follow a click. */
export async function setWantsNotifications(isWanted: boolean): Promise<void> {
  deviceStorage.set(STORAGE_KEY, String(isWanted));
  if (isWanted) await Notification.requestPermission();
}
