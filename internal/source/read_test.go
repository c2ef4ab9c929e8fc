package source

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func typeNamed(name string) pgtext.Type {
	if elem, isArray := strings.CutSuffix(name, "[]"); isArray {
		return pgtext.Type{Typmod: -1, Category: pgtext.Array, Elem: new(typeNamed(elem))}
	}
	switch name {
	case "", "text":
		return pgtext.Text
	case "money", "money,":
		return pgtext.Type{OID: 790, Typmod: -1, MoneyComma: name == "money,"}
	case "timetz":
		return pgtext.Type{OID: pgtype.TimetzOID, Typmod: -1}
	case "numeric(20,0)":
		return pgtext.Type{OID: pgtype.NumericOID, Typmod: 20<<16 + 4}
	case "numeric(12,2)":
		return pgtext.Type{OID: pgtype.NumericOID, Typmod: 12<<16 | 2 + 4}
	}
	known, ok := pgtype.NewMap().TypeForName(name)
	if !ok {
		panic(name)
	}
	return pgtext.Type{OID: known.OID, Typmod: -1}
}

// open picks every field. columns is like "code name n:int4"; other fields are text.
func open(t testing.TB, in *Input, reading spec.Reading, columns string) (*Reader, error) {
	var wanted []string
	types := map[string]string{}
	for column := range strings.FieldsSeq(columns) {
		name, typeName, _ := strings.Cut(column, ":")
		wanted, types[name] = append(wanted, name), typeName
	}
	reader, err := in.Open(t.Context(), reading, wanted)
	if err != nil {
		return nil, err
	}
	var picks []Pick
	for field, name := range reader.Fields() {
		picks = append(picks, Pick{Field: field, Type: typeNamed(types[name])})
	}
	reader.Pick(picks)
	return reader, nil
}

// read shows a source as lines of text: its fields, its good lines, the bad ones of each batch, and any error.
func read(t testing.TB, from spec.From, reading spec.Reading, columns string) []string {
	in, err := Resolve(t.Context(), from)
	if err != nil {
		return []string{"error " + err.Error()}
	}
	defer in.Close()
	for {
		shown, err := show(t, in, reading, columns)
		if errors.Is(err, io.EOF) {
			return shown
		} else if !errors.Is(err, ErrNewField) {
			return []string{"error " + err.Error()}
		}
	}
}

func show(t testing.TB, in *Input, reading spec.Reading, columns string) ([]string, error) {
	reader, err := open(t, in, reading, columns)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	shown := []string{strings.Join(reader.Fields(), "|")}
	var batch pgtext.Batch
	for {
		if err := reader.Next(t.Context(), &batch); err != nil {
			return shown, err
		}
		for row := range batch.Len() {
			shown = append(shown, showRow(&batch, row))
		}
		for _, bad := range batch.Bad {
			shown = append(shown, "bad "+reader.Explain(bad).Error())
		}
	}
}

func showRow(batch *pgtext.Batch, row int) string {
	values := make([]string, batch.Width)
	for i, span := range batch.Row(row) {
		switch span {
		case pgtext.Null:
			values[i] = "NULL"
		case pgtext.Lacking:
			values[i] = "LACKING"
		default:
			values[i] = string(batch.Value(span))
		}
	}
	return strings.Join(values, "|")
}

func stream(name, content string) spec.From {
	return spec.From{Path: name, Reader: strings.NewReader(content)}
}

func writeFile(t testing.TB, folder, name, content string) string {
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// expect compares lines. A wanted line may have * for any text.
func expect(t testing.TB, got []string, want ...string) {
	t.Helper()
	want = append([]string(nil), want...)
	for i := range min(len(got), len(want)) {
		if matches(got[i], want[i]) {
			want[i] = got[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%.3000s", diff)
	}
}

func matches(text, pattern string) bool {
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(text, pieces[0])
	for _, piece := range pieces[1:] {
		var found bool
		_, rest, found = strings.Cut(rest, piece)
		ok = ok && found
	}
	return ok && (rest == "" || strings.HasSuffix(pattern, "*"))
}

type readCase struct {
	name, content string
	reading       spec.Reading
	want          []string
}

func runCases(t *testing.T, file, columns string, cases []readCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { expect(t, read(t, stream(file, c.content), c.reading, columns), c.want...) })
	}
}

func lines(list ...string) []string { return list }

func repeatf(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}
