package draft_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/draft"
)

func TestANewDraftSweepsOnlyAbandonedOnes(t *testing.T) {
	t.Chdir(t.TempDir())
	create := func(name string) *draft.File {
		file, err := draft.Create(name, 0o600)
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	live, abandoned := create("live.csv"), create("abandoned.csv")
	if err := errors.Join(abandoned.Close(), os.WriteFile(".mine.tmp", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(create("next.csv").Publish(), live.Publish()); err != nil {
		t.Fatal(err)
	}
	if names, _ := filepath.Glob("*"); !slices.Equal(names, []string{".mine.tmp", "live.csv", "next.csv"}) {
		t.Errorf("the folder has %v", names)
	}
}
