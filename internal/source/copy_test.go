package source

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// TestAgreesWithCOPY leaves out only the stated differences: empty rows, a quote inside an unquoted field, a line
// that is \. and text after a quote that follows a backslash or a newline.
func TestAgreesWithCOPY(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE copied (n serial, a text, b text, c text)")
	rapid.Check(t, func(rt *rapid.T) {
		escape := rapid.SampledFrom(lines(`"`, `\`)).Draw(rt, "escape")
		newline := rapid.SampledFrom(lines("\n", "\r\n", "\r")).Draw(rt, "newline")
		run := func(pieces ...string) *rapid.Generator[string] {
			return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12), func(chosen []string) string { return strings.Join(chosen, "") })
		}
		field := rapid.OneOf(
			run("a", " ", "é", `\N`, "'", ";", "\t", "0123456789"),
			rapid.Map(run("a", ",", escape+`"`, "\n", "\r\n", `\\`, `\n`, " ", "é"), func(inside string) string { return `"` + inside + `"` }),
			rapid.Map(run("a", " ", `"x,"y`), func(after string) string { return `"q" ` + after }),
		)
		text := "a,b,c"
		for _, fields := range rapid.SliceOfN(rapid.SliceOfN(field, 3, 3), 1, 20).Draw(rt, "lines") {
			if strings.Join(fields, "") != "" {
				text += newline + strings.Join(fields, ",")
			}
		}
		text += rapid.SampledFrom(lines("", newline)).Draw(rt, "end")

		db.Exec("DELETE FROM copied")
		conn, err := db.Pool.Acquire(t.Context())
		if err != nil {
			rt.Fatal(err)
		}
		defer conn.Release()
		statement := "COPY copied (a, b, c) FROM STDIN (FORMAT csv, HEADER, ESCAPE '" + escape + "')"
		if _, err := conn.Conn().PgConn().CopyFrom(t.Context(), strings.NewReader(text), statement); err != nil {
			rt.Fatal(err)
		}
		want := append(lines("a|b|c"), db.Rows("SELECT a, b, c FROM copied ORDER BY n")...)
		if diff := cmp.Diff(want, read(t, stream("f.csv", text), spec.Reading{Escape: escape}, "a b c")); diff != "" {
			rt.Fatalf("%q\n%s", text, diff)
		}
	})
}
