// A move in words, for its pill and for screen readers.
import { shorten } from "../dom";
import type { Move } from "../session";
import { counted, fill, t } from "../strings";
import { nameOf } from "../wire";

const NAME_LENGTH = 40;

export function describe(move: Move): string {
  const { status, items, stops, back, letter, opened, found = 0 } = move;
  const place = shorten(move.section?.title || move.title || move.page || "", NAME_LENGTH);
  const page = shorten(move.title ?? place, NAME_LENGTH);
  const target = items?.[0] ? shorten(nameOf(items[0]), NAME_LENGTH) : place;

  if (stops) return status === "missing" ? `${t.tour} · ${t.missing}` : t.tour;
  if (status === "missing")
    return back ? t.noWayBack : [opened && fill(t.opened, { place: page }), t.missing].filter(Boolean).join(" · ");
  if (status !== "done" && !found) return back ? t.goBack : letter ? t.write : fill(t.show, { place: target });
  if (back) return t.wentBack;
  if (letter) return t.filled;
  if (!items) return fill(t.opened, { place });
  return [
    opened && fill(t.opened, { place: page }),
    counted("highlighted", found),
    found < Math.min(items.length, 3) && t.someMissing,
  ]
    .filter(Boolean)
    .join(" · ");
}
