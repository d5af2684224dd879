/**
 * When in the tick a point that moves by (vx, vy) comes within `reach` of a point (dx, dy) away
 * from it. More than 1 if it does not.
 */
export function sweep(dx: number, dy: number, vx: number, vy: number, reach: number): number {
  const clearance = dx * dx + dy * dy - reach * reach;
  if (clearance <= 0) return 0;
  const closing = dx * vx + dy * vy;
  if (closing <= 0) return 2;
  const speedSquared = vx * vx + vy * vy;
  const discriminant = closing * closing - speedSquared * clearance;
  return discriminant < 0 ? 2 : (closing - Math.sqrt(discriminant)) / speedSquared;
}
