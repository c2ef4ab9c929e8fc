package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/internal/spool"
	"github.com/pgdifflog/pgdifflog/spec"
)

// content is a part as it is being unpacked.
type content struct {
	name string // for people
	path string // for the format
	in   *bufio.Reader
	// whole gives the bytes in any order. It is nil for what can only be read through.
	whole func() (*io.SectionReader, error)
	// beside opens the file with the same name and another extension, such as a DBF's memo file.
	beside  func(extension string) (raw.File, error)
	closers []func()
}

func newContent(p *part, v view) *content {
	c := &content{name: p.name, path: p.path, in: bufio.NewReader(v.reader()), whole: v.whole}
	c.beside = func(extension string) (raw.File, error) {
		for _, memo := range p.memos {
			if strings.EqualFold(path.Ext(memo.path), extension) {
				return memo.view(nil, nil).whole()
			}
		}
		return nil, os.ErrNotExist
	}
	return c
}

func (c *content) onClose(closer io.Closer) {
	c.closers = append(c.closers, func() { _ = closer.Close() }) // all were only read
}

func (c *content) close() {
	for _, closer := range slices.Backward(c.closers) {
		closer()
	}
	c.closers = nil
}

// start returns the first bytes. A failure to read them comes up again at the next read.
func (c *content) start() []byte {
	start, _ := c.in.Peek(64)
	return start
}

func (c *content) startsWith(magic string) bool { return bytes.HasPrefix(c.start(), []byte(magic)) }

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isPacked(name string) bool {
	return slices.Contains([]string{".gz", ".gzip", ".zst", ".zstd", ".zip"}, strings.ToLower(path.Ext(name)))
}

// unpack takes off compression and archives. Their first bytes name them, as a stream has no extension, and a
// browser may have unpacked what is still called .gz.
func (c *content) unpack(reading spec.Reading) (err error) {
	const deepest = 4
	member := reading.Member
	for depth := 0; err == nil; depth++ {
		promised := isPacked(c.path)
		if promised {
			c.path = withoutExtension(c.path)
		}
		switch {
		case depth > deepest:
			return errors.New("is packed too many times over")
		case c.startsWith("\x1f\x8b"):
			err = c.gunzip()
		case c.startsWith("\x28\xb5\x2f\xfd"), c.startsWith("\x50\x2a\x4d\x18"):
			err = c.unzstd()
		case (c.startsWith("PK\x03\x04") || c.startsWith("PK\x05\x06")) && (promised || member != "" || c.format(reading) != "xlsx"):
			err, member = c.unzip(member), ""
		case promised && len(c.start()) < len("PK\x03\x04"):
			return io.ErrUnexpectedEOF
		case member != "" && !isRejects(c.start()):
			return spec.Usagef("member is for a zip archive, and %s is not one", c.name)
		default:
			return nil
		}
	}
	return err
}

// become continues with unpacked bytes, which another goroutine prepares.
func (c *content) become(unpacked io.Reader) {
	c.in, c.whole = bufio.NewReader(c.ahead(unpacked)), nil
}

func (c *content) ahead(in io.Reader) io.Reader {
	ahead := readAhead(in)
	c.onClose(ahead)
	return ahead
}

func (c *content) gunzip() error {
	unpacked, err := gzip.NewReader(bufio.NewReaderSize(c.in, 128<<10))
	if err == nil {
		c.become(unpacked)
	}
	return err
}

func (c *content) unzstd() error {
	unpacked, err := zstd.NewReader(c.in, zstd.WithDecoderConcurrency(1))
	if err == nil {
		c.become(unpacked)
	}
	return err
}

// file returns the content for a format that is not read from start to end.
func (c *content) file() (raw.File, error) {
	if c.whole != nil {
		return c.whole()
	}
	return c.spooled(c.in)
}

func (c *content) spooled(in io.Reader) (raw.File, error) {
	kept, err := spool.Fill(func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	})
	if err != nil {
		return nil, err
	}
	c.onClose(kept)
	return kept, nil
}

func (c *content) unzip(member string) error {
	file, err := c.file()
	if err != nil {
		return err
	}
	archive, err := raw.OpenZip(file)
	if err != nil {
		return err
	}
	chosen, err := chooseMember(c.name, archive.File, member)
	if err != nil {
		return err
	}
	c.name, c.path = c.name+"/"+chosen.Name, chosen.Name
	c.beside = func(extension string) (raw.File, error) {
		index := slices.IndexFunc(archive.File, func(f *zip.File) bool {
			return strings.EqualFold(f.Name, withoutExtension(chosen.Name)+extension)
		})
		if index < 0 {
			return nil, os.ErrNotExist
		}
		unpacked, err := raw.OpenMember(archive.File[index])
		if err != nil {
			return nil, err
		}
		return c.spooled(unpacked)
	}
	unpacked, err := raw.OpenMember(chosen)
	if err == nil {
		c.become(unpacked)
	}
	return err
}

// chooseMember returns the named member, or else the only one in a format that can be read.
func chooseMember(archive string, files []*zip.File, name string) (*zip.File, error) {
	var all []string
	var exact, alike, known, visible []*zip.File
	for _, file := range files {
		if file.FileInfo().IsDir() || isHidden(file.Name) {
			continue
		}
		all, visible = append(all, file.Name), append(visible, file)
		if file.Name == name {
			exact = append(exact, file)
		}
		if strings.EqualFold(file.Name, name) || strings.EqualFold(path.Base(file.Name), name) {
			alike = append(alike, file)
		}
		if formatOf(file.Name) != "" {
			known = append(known, file)
		}
	}
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(alike) == 1:
		return alike[0], nil
	case name != "" && len(alike) == 0:
		return nil, fmt.Errorf("has no member %q%s", name, names.Suggest(name, all))
	case name == "" && len(visible) == 1:
		return visible[0], nil
	case name == "" && len(known) == 1:
		return known[0], nil
	case len(all) == 0:
		return nil, errors.New("is an empty archive")
	case slices.Contains(all, "xl/workbook.xml"):
		return nil, spec.Usagef("%s is a workbook; pass --format xlsx", archive)
	}
	return nil, spec.Usagef("%s holds %s; pass --member with the full name of one", archive, raw.List(all))
}
