package rules_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }
