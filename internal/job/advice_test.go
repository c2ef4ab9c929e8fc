package job

import "testing"

func TestAdviceSpellsFlagsAsKeys(t *testing.T) {
	for message, want := range map[string]string{
		"pass --mode mirror and --max-delete 100%":       "set mode: mirror and max_delete: 100%",
		"pass --ignore for its field, or pass --cascade": "set ignore for its field, or set cascade: true",
		`pass --map COLUMN="a", or --dry-run`:            `set columns: COLUMN: "a", or --dry-run`,
	} {
		if got := asKeys(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
