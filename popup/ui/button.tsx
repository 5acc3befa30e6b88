import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface ButtonProps {
  onClick(): unknown;
  look?: "primary" | "quiet" | "small" | "danger small";
  title?: string;
  children: ComponentChildren;
}

export function Button({ look, ...props }: ButtonProps): VNode {
  return <button type="button" class={`button ${look ?? ""}`} {...props} />;
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick(): unknown;
  disabled?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled }: IconButtonProps): VNode {
  // The `disabled` attribute is not used, because it would drop the keyboard's focus.
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={disabled}
      title={label}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={16} />
    </button>
  );
}
