package job_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

// runsAndReverts leaves t as it was, with the job's bytes marked as reverted.
func (s *site) runsAndReverts() {
	s.t.Helper()
	s.Exec("SELECT difflog.track('t')")
	_, err := pgdifflog.Revert(s.t.Context(), s.Pool, spec.Revert{Run: *s.runs(byHand, "applied").Run}, spec.Options{})
	s.must(err)
}

func TestRevertedBytesNeedAgain(t *testing.T) {
	s := newSite(t, "t.csv", "")
	s.put("t.csv", "1,bad")
	s.runsAndReverts()
	s.runs(scheduled(), "skipped")
	s.runs(spec.RunOptions{Options: spec.Options{DryRun: true}}, "refused: .*--again.*")
	s.runs(byHand, "refused: run 1 loaded the same bytes and was reverted; pass --again.*")
	s.has("t", "")

	s.runs(spec.RunOptions{From: s.put("other.csv", "1,good")}, "applied")
	s.runs(scheduled(), "skipped")
	s.runs(spec.RunOptions{Again: true}, "applied")
	s.has("t", "1bad")
	s.runs(scheduled(), "applied")
}

func TestARevertedFileStaysOutOfTheWay(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesEach)
	s.put("2.csv", "1,bad")
	s.runsAndReverts()
	s.runs(byHand, "skipped")
	s.put("1.csv", "2,earlier")
	s.put("3.csv", "1,bad") // sent again under a new name
	s.put("4.csv", "3,later")
	s.runs(scheduled(), "applied applied")
	s.runs(scheduled(), "skipped")
	s.runs(byHand, "skipped")
	s.has("t", "2earlier 3later")
}
