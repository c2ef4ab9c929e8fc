package rules

import (
	"slices"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestNamesIn(t *testing.T) {
	for expression, want := range map[string][]string{
		`Quantity * t.price + other.cost`:      {"quantity", "price"},
		`lower("First ""Name""")::text || 1e3`: {`First "Name"`},
		`'it''s a' || E'\' b' || c -- d`:       {"c"},
		`$x$ a $$ b $x$ /* c */ || Имя`:        {"Имя"},
	} {
		if got := NamesIn(expression, "t"); !slices.Equal(got, want) {
			t.Errorf("NamesIn(%s) = %q, want %q", expression, got, want)
		}
	}
}

func TestBind(t *testing.T) {
	load := spec.Load{Where: `a=@v AND b = '@v' AND c <@d AND e @@f AND "@v" @> g -- @v`}
	bound, err := Bind(load, map[string]string{"v": `x' OR '\`}, map[string]bool{})
	if want := `a= E'x'' OR ''\\' AND b = '@v' AND c <@d AND e @@f AND "@v" @> g -- @v`; err != nil || bound.Where != want {
		t.Errorf("got %s, %v; want %s", bound.Where, err, want)
	}
	nested := spec.Load{Columns: []spec.Rule{{Lookup: &spec.Lookup{Match: []spec.Rule{{SQL: "@unset"}}}}}}
	if _, err := Bind(nested, nil, map[string]bool{}); err == nil || err.Error() != "@unset has no value; pass --set unset=VALUE" {
		t.Errorf("got %v", err)
	}
}
