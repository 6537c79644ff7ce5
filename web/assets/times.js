// Shows each <time> in the reader's own words and time zone: "3 hours ago", "in 2 days".

/** @type {[Intl.RelativeTimeFormatUnit, number][]} Each unit's length in minutes. */
const UNITS = [['day', 24 * 60], ['hour', 60], ['minute', 1]];
const NEAR_MINUTES = 30 * 24 * 60;
const relative = new Intl.RelativeTimeFormat('en');

/** @param {Date} date */
function inWords(date) {
  const minutes = (date.getTime() - Date.now()) / 60_000;
  if (Math.abs(minutes) > NEAR_MINUTES) return date.toLocaleDateString(undefined, { dateStyle: 'medium' });
  const [unit, length] = UNITS.find(([, each]) => Math.abs(minutes) >= (each > 1 ? 2 * each : 1)) ?? [];
  return unit && length ? relative.format(Math.round(minutes / length), unit) : 'just now';
}

export function showTimes() {
  for (const time of document.querySelectorAll('time')) {
    const date = new Date(time.dateTime);
    time.textContent = inWords(date);
    time.title = date.toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'short' });
  }
}

showTimes();
setInterval(showTimes, 60_000);
