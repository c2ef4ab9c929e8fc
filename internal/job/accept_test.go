package job_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func accepting(refused spec.Result) spec.RunOptions { return spec.RunOptions{Accept: *refused.Run} }

func TestAcceptLiftsOneGuardAtATimeForTheSameBytes(t *testing.T) {
	s := newSite(t, "t.csv", "")
	s.load.Mode, s.load.MaxDelete, s.load.MaxUpdate = spec.Mirror, "0", "0"
	s.Exec("INSERT INTO t VALUES (1, 'a'), (2, 'b'), (3, 'c')")
	s.put("t.csv", "1,x", "2,b")
	first := s.runs(byHand, "refused: .*max_delete.*pgdifflog run j --accept 1")
	second := s.runs(accepting(first), "refused: .*max_update.*pgdifflog run j --accept 2")

	s.put("t.csv", "1,x")
	s.runs(accepting(second), "refused: the source is not the bytes that run 2 was refused for.*")
	s.put("t.csv", "1,x", "2,b")
	s.runs(spec.RunOptions{Accept: *second.Run, Options: spec.Options{DryRun: true}}, "planned")
	s.has("t", "1a 2b 3c")
	applied := s.runs(accepting(second), "applied")
	s.has("t", "1x 2b")

	s.runs(accepting(applied), ": run 4 is not a refused run of j")
	s.runs(spec.RunOptions{Accept: 99}, ": there is no run 99.*")
	s.job.Name = "other"
	s.runs(accepting(second), ": run 2 is not a refused run of other")
}

func TestAcceptIsForOneTable(t *testing.T) {
	s := newSite(t, "t.csv", "")
	s.load.Mode, s.load.MaxDelete = spec.Mirror, "0"
	s.job.Loads = append(s.job.Loads, *s.load)
	s.job.Loads[1].Table = "u"
	s.Exec("INSERT INTO t VALUES (1, 'a'), (2, 'b'); INSERT INTO u TABLE t")
	s.put("t.csv", "1,a")
	first := s.runs(byHand, `refused: .*public\.t.*`)
	second := s.runs(accepting(first), `refused: .*public\.u.*`)
	s.has("t", "1a 2b")
	s.runs(accepting(second), "applied")
	s.has("t", "1a")
	s.has("u", "1a")
}

func TestAcceptIsForOneFileOfEach(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesEach)
	s.load.MaxUpdate = "0"
	s.Exec("INSERT INTO t VALUES (1, 'a')")
	s.put("1.csv", "1,b")
	s.put("2.csv", "1,c")
	first := s.runs(byHand, "refused: .*")
	s.runs(accepting(first), "applied refused: .*--accept 3.*")
	s.has("t", "1b")
}

func TestAcceptCoversAnEmptyFileAndACascade(t *testing.T) {
	s := newSite(t, "t.csv", "")
	s.load.Mode = spec.Mirror
	s.Exec("ALTER TABLE u ADD FOREIGN KEY (id) REFERENCES t ON DELETE CASCADE; INSERT INTO t VALUES (1, 'a'); INSERT INTO u TABLE t")
	s.put("t.csv")
	first := s.runs(byHand, "refused: .*max_delete.*")
	second := s.runs(accepting(first), "refused: .*cascade: true.*")
	s.runs(accepting(second), "applied")
	s.has("u", "")
}

func TestAQueryHasNoBytesToAccept(t *testing.T) {
	s := newSite(t, "", "")
	s.load.Mode, s.load.MaxDelete, s.load.From = spec.Mirror, "0", spec.From{Query: "SELECT 2 AS id"}
	s.Exec("INSERT INTO t VALUES (1, 'a')")
	s.runs(accepting(s.runs(byHand, "refused: .*")), ": run 1 read no file.*")
}
