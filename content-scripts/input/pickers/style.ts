export const ROW_HEIGHT = 24;

export const STYLE = `
  .panel {
    position: fixed; inset: auto; box-sizing: border-box; width: max-content; max-width: 100vw; margin: 0; padding: 0;
    overflow: hidden; border: 1px solid #767676; border-radius: 4px; box-shadow: 0 4px 12px #0005;
    background: #fff; color: #111; font: 14px/${ROW_HEIGHT}px system-ui, sans-serif; pointer-events: none;
  }
  .row { height: ${ROW_HEIGHT}px; padding: 0 8px; overflow: hidden; white-space: pre; text-overflow: ellipsis; }
  .indented { padding-inline-start: 22px; }
  .heading { font-weight: 700; }
  .more { background: #f0f0f0; color: #444; text-align: center; }
  .sheet { padding: 6px; }
  .line { display: flex; justify-content: space-between; gap: 4px; }
  .line > * { min-width: 12px; padding: 0 6px; text-align: center; }
  .grid { display: grid; gap: 2px; text-align: center; }
  .grid > * { min-width: 26px; min-height: ${ROW_HEIGHT}px; padding: 0 2px; border-radius: 3px; }
  .button { color: #0b57d0; }
  .faint { color: #666; }
  .disabled { color: #aaa; }
  .today, .swatch { box-shadow: inset 0 0 0 1px #0006; }
  .chosen { background: #0b57d0; color: #fff; }
  .message { max-width: 340px; padding: 6px 10px; border-inline-start: 6px solid #e8710a; line-height: 20px; }
`;
