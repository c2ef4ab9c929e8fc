package job_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/job"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestLatestGoesByName(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesLatest)
	s.runs(byHand, "failed: no file matches .*")
	s.put("2.csv", "1,new")
	s.put("1.csv", "1,old", "2,old")
	s.runs(byHand, "applied")
	s.has("t", "1new")
}

func TestTogetherIsOneImage(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesTogether)
	s.load.Mode = spec.Mirror
	s.Exec("INSERT INTO t VALUES (9, 'gone')")
	s.put("1.csv", "1,a")
	s.put("2.csv", "2,b", "x,c")
	s.runs(byHand, `failed: .*2\.csv:3: .*`)
	s.has("t", "9gone")
	s.put("2.csv", "2,b")
	s.runs(byHand, "applied")
	s.has("t", "1a 2b")
}

func TestAScheduleWaitsForAYoungPart(t *testing.T) {
	for files, want := range map[spec.Files]string{spec.FilesLatest: "2b", spec.FilesTogether: "1a 2b"} {
		t.Run(string(files), func(t *testing.T) {
			s := newSite(t, "*.csv", files)
			s.put("1.csv", "1,a")
			s.put("2.csv", "2,b")
			ripe := time.Now().Add(2 * time.Second)
			s.age("2.csv", 28*time.Second)
			s.runs(scheduled(), "applied")
			if early := time.Until(ripe); early > 0 {
				t.Errorf("the file was loaded %s early", early)
			}
			s.has("t", want)
		})
	}
}

func TestEachLoadsANameAndContentOnce(t *testing.T) {
	s := newSite(t, "inbox/*.csv", spec.FilesEach)
	s.runs(byHand, "skipped")
	s.put("inbox/2.csv", "1,b")
	s.put("inbox/1.csv", "1,a", "2,a")
	s.runs(spec.RunOptions{Options: spec.Options{DryRun: true}}, "planned planned")
	s.runs(byHand, "applied applied")
	s.has("t", "1b 2a")
	s.runs(byHand, "skipped")

	s.put("inbox/2.csv", "1,changed")
	s.runs(byHand, "applied")
	s.has("t", "1changed 2a")
	s.put("inbox/3.csv", "1,a", "2,a") // the bytes of 1.csv
	s.runs(byHand, "applied")
	s.has("t", "1a 2a")

	s.must(os.CopyFS(s.path("mount/inbox"), os.DirFS(s.path("inbox"))))
	s.load.From.Path = s.path("mount/inbox/*.csv")
	s.runs(byHand, "skipped")
	s.runs(spec.RunOptions{Again: true}, "applied applied applied")
}

func TestEachRefusesALateFile(t *testing.T) {
	s := newSite(t, "inbox/*/data.csv", spec.FilesEach)
	s.put("inbox/2/data.csv", "1,new")
	s.runs(byHand, "applied")
	late := s.put("inbox/1/data.csv", "1,old")
	s.runs(byHand, "refused: .*1/data.csv is late: .*2/data.csv, which run 1 has loaded.* --again")
	s.runs(spec.RunOptions{From: late}, "refused: .* is late.*")
	s.has("t", "1new")
	s.runs(spec.RunOptions{From: late, Again: true}, "applied")
	s.has("t", "1old")
	s.runs(byHand, "skipped")
	s.put("inbox/1/data.csv", "1,changed")
	s.runs(byHand, "refused: .* is late.*")
}

func TestAScheduleLeavesAYoungFileAndThoseAfterIt(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesEach)
	s.put("1.csv", "1,a")
	s.put("2.csv", "2,b")
	s.put("3.csv", "3,c")
	s.age("2.csv", 0)
	s.runs(scheduled(), "applied")
	s.has("t", "1a")
	s.runs(byHand, "applied applied")
}

func TestEachKeepsTheRejectsOfEveryFile(t *testing.T) {
	s := newSite(t, "inbox/*.csv", spec.FilesEach)
	s.load.Rejects = s.path("inbox/rejects.csv")
	s.runs(byHand, ": .* would take the rejects file .*")

	s.load.Rejects = s.path("rejects.csv")
	bad := []string{"first,a", "second,b", "third,c"}
	for i, line := range append(bad, "4,d") {
		s.put("inbox/"+string(rune('1'+i))+".csv", "1,a", line)
	}
	s.runs(byHand, "applied applied applied applied")
	paths, err := filepath.Glob(s.path("rejects*"))
	s.must(err)
	var kept string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		s.must(err)
		kept += string(text)
	}
	for _, line := range bad {
		if !strings.Contains(kept, line) {
			t.Errorf("%s is in none of %v", line, paths)
		}
	}
}

func TestAFileFromElsewhereMakesNoneLate(t *testing.T) {
	s := newSite(t, "inbox/*.csv", spec.FilesEach)
	s.put("inbox/1.csv", "1,a")
	s.runs(byHand, "applied")
	s.runs(spec.RunOptions{From: s.put("mended.csv", "2,b")}, "applied")
	s.put("inbox/2.csv", "3,c")
	s.runs(byHand, "applied")
	s.has("t", "1a 2b 3c")
}

func TestTwoRunnersLoadEachFileOnce(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesEach)
	s.Exec("ALTER TABLE t DROP CONSTRAINT t_pkey")
	s.load.Mode = spec.Insert
	s.put("1.csv", "1,a")
	s.put("2.csv", "2,b")
	s.put("3.csv", "3,c")
	var runners sync.WaitGroup
	for range 2 {
		runners.Go(func() {
			if _, err := job.Run(t.Context(), s.Pool, s.job, byHand); err != nil {
				t.Error(err)
			}
		})
	}
	runners.Wait()
	s.has("t", "1a 2b 3c")
}

func TestEachNeedsToRecordItsRuns(t *testing.T) {
	s := newSite(t, "*.csv", spec.FilesEach)
	s.put("1.csv", "1,a")
	onlooker := s.Role("onlooker")
	s.Exec("GRANT ALL ON t TO onlooker; GRANT USAGE ON SCHEMA difflog TO onlooker; GRANT SELECT ON ALL TABLES IN SCHEMA difflog TO onlooker")
	s.DB = onlooker
	s.runs(byHand, ": files: each needs a role that may record runs.*")
}
