package rules_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

func stepsNamed(list string) (steps []spec.Step) {
	for name := range strings.FieldsSeq(list) {
		steps = append(steps, spec.Step{Name: name})
	}
	return steps
}

func normalized(t *testing.T, tx pgx.Tx, steps []spec.Step, value string) string {
	t.Helper()
	normalizer, err := rules.NewNormalizer(t.Context(), tx, steps)
	if err != nil {
		t.Fatal(err)
	}
	buffer := []byte(value) // a batch appends to the buffer that holds the value
	out, null := normalizer.Apply(buffer, buffer)
	if string(out[:len(value)]) != value {
		t.Errorf("%q was overwritten", value)
	}
	if null {
		return "NULL"
	}
	return string(out[len(value):])
}

func TestNormalizeSteps(t *testing.T) {
	for _, c := range []struct{ steps, value, want string }{
		{"trim", "\ufeff \u00a0a b\t\u3000", "a b"},
		{"squeeze", " a \u00a0\n b", " a b"},
		{"lower", "ABC @[ xyz", "abc @[ xyz"},
		{"lower", "ЁЛКИ Évry ΟΔΟΣ ᲗᲑ", "ёлки évry οδος თბ"},
		{"upper", "abc `{ z", "ABC `{ Z"},
		{"upper", "straße йошкар-ола", "STRASSE ЙОШКАР-ОЛА"},
		{"nfc", "e\u0301 и\u0306", "é й"},
		{"unaccent", "Évry-Grégy Łódź Ærø Œuf Straße Việt Đà İzmir ǿ ﬁn", "Evry-Gregy Lodz AEro OEuf Strasse Viet Da Izmir o fin"},
		{"unaccent", "e\u0301 q\u0323", "e q"},
		{"lower unaccent", "İZMİR", "izmir"},
		{"unaccent", "Йошкар-Ола Королёв Ё Київ Ўзбек Ѓорче за\u0301мок и\u0306", "Йошкар-Ола Королев Е Київ Ўзбек Ѓорче замок й"},
		{"unaccent", "Αθήνα ᾅ", "Αθηνα α"},
		{"unaccent", "がぎ 서울 हिन्दी น้ำ ≠ ½ № 1\ufe0f\u20e3", "がぎ 서울 हिन्दी น้ำ ≠ ½ № 1\ufe0f\u20e3"},
		{"unaccent", "שָׁלוֹם أَحْمَد", "שלום أحمد"},
		{"digits", "+7 (012) ٣４५-𝟡²", "70123459"},
		{"trim null_if_empty words", "  ", "NULL"},
		{"null_if_empty", " ", " "},
		{"words", `ул. Ленина, д.5 "Null" {l'été} हिन्दी`, `{ул,Ленина,д,5,"Null",l,été,हिन्दी}`},
		{"words", " - ", "{}"},
	} {
		if got := normalized(t, nil, stepsNamed(c.steps), c.value); got != c.want {
			t.Errorf("%s of %q = %q, want %q", c.steps, c.value, got, c.want)
		}
	}
}

func TestNormalizeRegex(t *testing.T) {
	for _, c := range []struct{ pattern, replacement, value, want string }{
		{`(\d+)-(\d+)`, `\2/$1st`, "1-2 30-40", "2/1st 40/30st"},
		{`(?P<n>\d+)`, `${n} $USD $$1 \\1`, "5", `5 $USD $1 \1`},
		{`\W+`, "-", "улица Ленина, été", "улица-Ленина-été"},
		{`[\W_]+`, "", "д._5 é", "д5é"},
		{`[^]\w]`, "", "я] ю!", "я]ю"},
		{`\s`, "_", "a\u00a0b c", "a_b_c"},
		{`\\w\Q\w\E`, "x", `\w\w`, "x"},
	} {
		steps := []spec.Step{{Name: "regex", Pattern: c.pattern, Replacement: c.replacement}}
		if got := normalized(t, nil, steps, c.value); got != c.want {
			t.Errorf("%s on %q = %q, want %q", c.pattern, c.value, got, c.want)
		}
	}
}

func TestNormalizeMistakes(t *testing.T) {
	for want, steps := range map[string][]spec.Step{
		`did you mean "squeeze"`: stepsNamed("sqeeze"),
		"must be the last":       stepsNamed("words lower"),
		"needs a table":          stepsNamed("replace"),
		"missing closing )":      {{Name: "regex", Pattern: "(a"}},
		"no such group":          {{Name: "regex", Pattern: "(a)", Replacement: "$2"}},
		"only ASCII letters":     {{Name: "regex", Pattern: `\bул\b`}},
	} {
		if err := rules.CheckSteps(steps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNormalizeReplace(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE "Short Form" (short text, long text);
		INSERT INTO "Short Form" VALUES ('ул', 'улица'), ('пр.', 'проезд'), ('пр-т', 'проспект'), ('st', 'saint'),
			('st pete', 'st petersburg'), ('&', 'and'), ('the', NULL), ('saint', 'holy'), (NULL, 'x');
		CREATE VIEW twice AS VALUES ('a', 'b'), ('a', 'c');
		CREATE VIEW wide AS VALUES (1, 2, 3)`)
	tx, err := db.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tx.Rollback(t.Context()) }()
	for value, want := range map[string]string{
		"ул мира, аул, улей, ул": "улица мира, аул, улей, улица",
		"пр.мира пр-т пр-ти":     "проезд мира проспект пр-ти",
		"st pete, st peter":      "st petersburg, saint peter",
		"a&b":                    "a and b",
		"the end of the day the": "end of day",
	} {
		if got := normalized(t, tx, []spec.Step{{Name: "replace", Table: `"Short Form"`}}, value); got != want {
			t.Errorf("%q became %q, want %q", value, got, want)
		}
	}
	for table, want := range map[string]string{"twice": "with both", "wide": "3 columns", "nothing": "no table nothing"} {
		_, err := rules.NewNormalizer(t.Context(), tx, []spec.Step{{Name: "replace", Table: table}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", table, err, want)
		}
	}
}

func TestNormalizeWordsAreSpelledAsPostgresDoes(t *testing.T) {
	db := pgtest.New(t)
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{" null ", `"`, `\`, ",", "{", "é"}))
	rapid.Check(t, func(r *rapid.T) {
		value := strings.Join(rapid.SliceOf(pieces).Draw(r, "pieces"), "")
		array := normalized(t, nil, stepsNamed("words"), value)
		if got := db.Value("SELECT array_remove($1::text::text[], NULL)::text", array); got != array {
			r.Fatalf("Postgres reads %s as %s", array, got)
		}
	})
}

func BenchmarkNormalize(b *testing.B) {
	for name, value := range map[string]string{"ascii": " Saint-Martin  de Re ", "latin": " Saint-Étienne  de Crécy ", "cyrillic": " Улица  Королёва "} {
		b.Run(name, func(b *testing.B) {
			normalizer, _ := rules.NewNormalizer(b.Context(), nil, stepsNamed("trim squeeze lower unaccent words"))
			text, out := []byte(value), []byte(nil)
			for b.Loop() {
				out, _ = normalizer.Apply(out[:0], text)
			}
		})
	}
}
