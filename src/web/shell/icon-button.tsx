import { Icon, type IconName } from "../art/icons.tsx";

interface Props {
  readonly icon: IconName;
  readonly label: string;
  /** Given only for a switch. */
  readonly isOn?: boolean;
  readonly class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, isOn, class: look = "quiet", onClick }: Props) {
  return (
    <button
      type="button"
      class={`button round ${look}`}
      aria-label={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
