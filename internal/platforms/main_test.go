package platforms

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgdifflog/pgdifflog/internal/cli"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestMain(m *testing.M) {
	testscript.Main(pgtest.WithServer{M: m}, map[string]func(){"pgdifflog": func() { os.Exit(cli.Main()) }})
}
