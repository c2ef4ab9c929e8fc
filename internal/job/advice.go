package job

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/spec"
)

// advise words an error for a job, whose options are keys and not flags, and notes its guard for a later Accept.
func (a *attempt) advise(err error) error {
	if err == nil || a.name == "" {
		return err
	}
	message := asKeys(err.Error())
	if refused, ok := errors.AsType[*spec.RefusedError](err); ok && refused.Guard != "" {
		var lines []string
		for _, met := range append(a.lifted, lift{guard: refused.Guard, table: refused.Table}) {
			lines = append(lines, met.guard+liftSeparator+met.table)
		}
		refused.Guard = strings.Join(lines, "\n")
		if slices.ContainsFunc(a.checksums, func(checksum string) bool { return checksum != "" }) && a.record.ID != 0 {
			message += fmt.Sprintf("; to allow it for these bytes only: pgdifflog run %s --accept %d", a.name, a.record.ID)
		}
	}
	return &advised{error: err, message: message}
}

// asKeys respells a message's flags, as in "pass --max-delete 5", as the keys of a job: "set max_delete: 5".
func asKeys(message string) string {
	flag := regexp.MustCompile(`(pass )?--(mode|key|max-delete|cascade|on-duplicate|ignore|map|format|delimiter|quote|escape|null-values|` +
		`encoding|fields|skip-lines|totals|sheet|member|date-format|decimal|timezone)\b( [A-Z]+=| (?:for|or|to|and) | |)`)
	return flag.ReplaceAllStringFunc(message, func(found string) string {
		parts := flag.FindStringSubmatch(found)
		key := strings.ReplaceAll(parts[2], "-", "_")
		switch {
		case key == "cascade":
			key += ": true" + parts[3]
		case key == "map":
			key = "columns:" + strings.Replace(parts[3], "=", ": ", 1)
		case parts[3] == " ": // a value follows
			key += ": "
		default:
			key += parts[3]
		}
		return strings.Replace(parts[1], "pass", "set", 1) + key
	})
}

type advised struct {
	error
	message string
}

func (e *advised) Error() string { return e.message }

func (e *advised) Unwrap() error { return e.error }
