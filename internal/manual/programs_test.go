package manual

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgdifflog/pgdifflog/internal/cli"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// TestMain puts the programs that the pages call on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(pgtest.WithServer{M: m}, map[string]func(){"pgdifflog": pgdifflog, "psql": psql})
}

// pgdifflog is the real command, except that serve takes a free port and gets a Ctrl-C once it works.
func pgdifflog() {
	if slices.Contains(os.Args, "serve") && !slices.Contains(os.Args, "--help") {
		os.Args = append(os.Args, "--listen", "127.0.0.1:0")
		printed, stdout, err := os.Pipe()
		must(err)
		os.Stdout = stdout
		go interruptServe(printed)
	}
	os.Exit(cli.Main())
}

// interruptServe waits until serve is healthy and, if SERVE_UNTIL names a file, until that has content.
func interruptServe(printed *os.File) {
	line, err := bufio.NewReader(printed).ReadString('\n')
	must(err)
	health := regexp.MustCompile(`http://[^/]+`).FindString(line) + "/healthz"
	for deadline := time.Now().Add(time.Minute); !isHealthy(health) || !hasContent(os.Getenv("SERVE_UNTIL")); {
		if time.Sleep(20 * time.Millisecond); time.Now().After(deadline) {
			log.Fatal("serve did not get to work")
		}
	}
	self, err := os.FindProcess(os.Getpid())
	must(err)
	must(self.Signal(os.Interrupt))
}

func isHealthy(url string) bool {
	response, err := http.Get(url)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func hasContent(path string) bool {
	content, _ := os.ReadFile(path)
	return path == "" || len(content) > 0
}

// psql stands in for the real one, which the tests must not need. It prints nothing.
func psql() {
	if len(os.Args) != 4 || !slices.Contains([]string{"-c", "-f"}, os.Args[2]) {
		must(fmt.Errorf("this psql takes URL -c SQL or URL -f FILE, not %s", strings.Join(os.Args[1:], " ")))
	}
	statements := os.Args[3]
	if os.Args[2] == "-f" {
		content, err := os.ReadFile(statements)
		must(err)
		statements = string(content)
	}
	conn, err := pgconn.Connect(context.Background(), os.Args[1])
	must(err)
	must(conn.Exec(context.Background(), statements).Close())
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
