package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/spec"
)

const defaultConfigFile = "pgdifflog.yaml"

func (a *app) configPath() string { return cmp.Or(a.settings.GetString("config"), defaultConfigFile) }

// hasConfig reports whether the user named a config, or the current folder has one.
func (a *app) hasConfig() bool {
	_, err := os.Stat(defaultConfigFile)
	return a.settings.GetString("config") != "" || !errors.Is(err, fs.ErrNotExist)
}

// config reads the config of a command that needs one.
func (a *app) config() (*config.Config, error) {
	if !a.hasConfig() {
		return nil, spec.Usagef("there is no %s here; pass --config FILE, or write one with: pgdifflog init TABLE FILE",
			defaultConfigFile)
	}
	return config.Read(a.configPath())
}

// optionalConfig is config, but returns an empty one, with no Path, where there is none.
func (a *app) optionalConfig() (*config.Config, error) {
	if !a.hasConfig() {
		return &config.Config{}, nil
	}
	return a.config()
}

// readConfiguredDB gives the config's db its place among the settings, below the flag and the variable.
func (a *app) readConfiguredDB() error {
	if a.settings.IsSet("db") || !a.hasConfig() {
		return nil
	}
	db, err := config.ReadDB(a.configPath())
	if err != nil {
		return err
	}
	return a.settings.MergeConfigMap(map[string]any{"db": db})
}
