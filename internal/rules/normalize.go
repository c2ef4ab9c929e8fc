package rules

import (
	"context"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
)

// textStep appends to dst what one step makes of a UTF-8 text. The two never overlap.
type textStep func(dst, text []byte) []byte

// Normalizer applies the steps of one rule. It runs in Go, so the result does not depend on the database's locale.
// It is safe for one goroutine at a time.
type Normalizer struct {
	steps   []textStep // nil stands for null_if_empty
	scratch [2][]byte
}

// NewNormalizer prepares steps, and reads on tx the dictionaries that they name.
func NewNormalizer(ctx context.Context, tx pgx.Tx, steps []spec.Step) (*Normalizer, error) {
	if err := CheckSteps(steps); err != nil {
		return nil, err
	}
	normalizer := &Normalizer{steps: make([]textStep, len(steps))}
	plain := plainSteps()
	for i, step := range steps {
		var err error
		switch step.Name {
		case "regex":
			normalizer.steps[i], err = newRegexStep(step.Pattern, step.Replacement)
		case "replace":
			normalizer.steps[i], err = newReplaceStep(ctx, tx, step.Table)
		default:
			normalizer.steps[i] = plain[step.Name]
		}
		if err != nil {
			return nil, err
		}
	}
	return normalizer, nil
}

func plainSteps() map[string]textStep {
	return map[string]textStep{
		"trim":          appendTrimmed,
		"squeeze":       appendSqueezed,
		"lower":         newLowerStep(),
		"upper":         newUpperStep(),
		"nfc":           appendComposed,
		"unaccent":      appendUnaccented,
		"digits":        appendDigits,
		"null_if_empty": nil,
		"words":         appendWordArray,
	}
}

// CheckSteps finds the mistakes in steps that need no database.
func CheckSteps(steps []spec.Step) error {
	known := append(slices.Sorted(maps.Keys(plainSteps())), "regex", "replace")
	for i, step := range steps {
		switch {
		case !slices.Contains(known, step.Name):
			return spec.Usagef("unknown step %q%s", step.Name, names.Suggest(step.Name, known))
		case step.Name == "words" && i < len(steps)-1:
			return spec.Usagef("words makes an array, so it must be the last step")
		case step.Name == "replace" && step.Table == "":
			return spec.Usagef("replace needs a table, as in {replace: abbreviation}")
		case step.Name == "regex":
			if _, err := newRegexStep(step.Pattern, step.Replacement); err != nil {
				return err
			}
		}
	}
	return nil
}

// Apply appends the normalized value to dst, or reports that it is NULL. The value may lie inside dst.
func (n *Normalizer) Apply(dst, value []byte) (out []byte, null bool) {
	for _, step := range n.steps {
		if step == nil {
			if len(value) == 0 {
				return dst, true
			}
			continue
		}
		value = step(n.scratch[0][:0], value)
		n.scratch[0], n.scratch[1] = n.scratch[1], value
	}
	return append(dst, value...), false
}

func isASCIIText(text []byte) bool {
	var seen byte
	for _, c := range text {
		seen |= c
	}
	return seen < utf8.RuneSelf
}
