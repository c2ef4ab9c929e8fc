package manual

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/pgdifflog/pgdifflog"

// sources parses every Go file that is no test, and returns them by their package's folder.
func sources(t *testing.T) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && name != "." && (entry.Name() == "testdata" || entry.IsDir() && entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(top, name), nil, parser.SkipObjectResolution)
		packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// ownImports returns the folders of the packages of this module that a file imports.
func ownImports(file *ast.File) (folders []string) {
	for _, imported := range file.Imports {
		if rest, isOwn := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), module); isOwn {
			folders = append(folders, path.Join(".", rest))
		}
	}
	return folders
}

func TestImportsFollowTheLayout(t *testing.T) {
	packages, rows := sources(t), map[string]int{}
	for i, row := range regexp.MustCompile("(?m)^\\| `([^`]+)` ").FindAllStringSubmatch(readPage(t, "docs/architecture.md").Prose, -1) {
		if rows[row[1]] = i + 1; packages[row[1]] == nil {
			t.Errorf("the layout has %s, which is no package", row[1])
		}
	}
	rowOf := func(folder string) int { // a package inside another belongs to that one's row
		for rows[folder] == 0 && path.Dir(folder) != "." {
			folder = path.Dir(folder)
		}
		return rows[folder]
	}
	for folder, files := range packages {
		if rowOf(folder) == 0 {
			t.Errorf("the layout in docs/architecture.md lacks %s", folder)
		}
		for _, file := range files {
			for _, imported := range ownImports(file) {
				if row := rowOf(imported); row != 0 && row < rowOf(folder) {
					t.Errorf("%s imports %s, which is above it in docs/architecture.md", folder, imported)
				}
			}
		}
	}
}

// Another module could call such a function, but could not name its types.
func TestLibraryExposesNoInternalType(t *testing.T) {
	for folder, files := range sources(t) {
		for _, file := range files {
			if strings.HasPrefix(folder, "internal/") || file.Name.Name == "main" {
				continue
			}
			internal := map[string]bool{}
			for _, imported := range ownImports(file) {
				internal[path.Base(imported)] = strings.HasPrefix(imported, "internal/")
			}
			ast.FileExports(file)
			ast.Inspect(file, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.FuncDecl:
					node.Body = nil
					return node.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"))
				case *ast.SelectorExpr:
					if name, isName := node.X.(*ast.Ident); isName && internal[name.Name] {
						t.Errorf("package %s exposes %s.%s", file.Name, name, node.Sel)
					}
				}
				return true
			})
		}
	}
}
