package xlsx

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// The limits on a workbook's parts, once unpacked.
const (
	maxSheetBytes = 2 << 30
	maxIndexBytes = 32 << 20 // the lists of sheets and styles
)

type workbook struct {
	members map[string]*zip.File // by lower-case name
	sheets  []sheet
	shared  sharedStrings
	formats []numberFormat // by style
	is1904  bool
}

type sheet struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	Link  string `xml:"id,attr"`
	path  string
}

// link leads from one part of a workbook to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func openWorkbook(file raw.File) (*workbook, error) {
	archive, err := raw.OpenZip(file)
	if err != nil {
		return nil, err
	}
	book := &workbook{members: map[string]*zip.File{}}
	for _, member := range archive.File {
		book.members[strings.ToLower(strings.ReplaceAll(member.Name, `\`, "/"))] = member
	}
	links, err := book.linksOf("")
	if err != nil {
		return nil, err
	}
	for _, l := range links {
		if path.Base(l.Type) == "officeDocument" {
			return book, book.readIndex(l.Target)
		}
	}
	return nil, raw.Faultf(0, "is not an xlsx workbook")
}

func (b *workbook) readIndex(name string) error {
	var index struct {
		Properties struct {
			Is1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []sheet `xml:"sheets>sheet"`
	}
	if err := b.decode(name, &index); err != nil {
		return err
	}
	b.is1904 = index.Properties.Is1904
	links, err := b.linksOf(name)
	sheetPaths := map[string]string{}
	for i := 0; err == nil && i < len(links); i++ {
		switch l := links[i]; path.Base(l.Type) {
		case "worksheet":
			sheetPaths[l.ID] = l.Target
		case "sharedStrings":
			err = b.readShared(l.Target)
		case "styles":
			err = b.readStyles(l.Target)
		}
	}
	for _, s := range index.Sheets {
		if s.path = sheetPaths[s.Link]; s.path != "" {
			b.sheets = append(b.sheets, s)
		}
	}
	return err
}

// linksOf returns the links of a part, or for "" of the file, with full paths.
func (b *workbook) linksOf(name string) ([]link, error) {
	var list struct {
		Links []link `xml:"Relationship"`
	}
	folder, file := path.Split(name)
	err := b.decode(folder+"_rels/"+file+".rels", &list)
	for i, l := range list.Links {
		if !path.IsAbs(l.Target) {
			l.Target = path.Join(folder, l.Target)
		}
		list.Links[i].Target = strings.TrimPrefix(l.Target, "/")
	}
	return list.Links, err
}

func (b *workbook) readShared(name string) error {
	if b.members[strings.ToLower(name)] == nil || b.shared.ends != nil {
		return nil // a cell that needs them will say so
	}
	in, err := b.open(name, maxSheetBytes, "2 GiB")
	if err == nil {
		b.shared, err = readSharedStrings(in)
	}
	return err
}

func (b *workbook) readStyles(name string) error {
	var styles struct {
		Codes []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Cells []struct {
			Format int `xml:"numFmtId,attr"`
		} `xml:"cellXfs>xf"`
	}
	if err := b.decode(name, &styles); err != nil {
		return err
	}
	custom := map[int]numberFormat{}
	for _, code := range styles.Codes {
		custom[code.ID] = parseFormat(code.Code)
	}
	b.formats = make([]numberFormat, len(styles.Cells))
	for i, cell := range styles.Cells {
		var isCustom bool
		if b.formats[i], isCustom = custom[cell.Format]; !isCustom {
			b.formats[i] = builtInFormat(cell.Format)
		}
	}
	return nil
}

func (b *workbook) decode(name string, into any) error {
	in, err := b.open(name, maxIndexBytes, "32 MiB")
	if err != nil {
		return err
	}
	if err := xml.NewDecoder(in).Decode(into); err != nil {
		return fmt.Errorf("is damaged, or not an xlsx workbook: %s: %w", name, err)
	}
	return nil
}

// open can trust a member's stated size, as the archive refuses to give more.
func (b *workbook) open(name string, limit uint64, limitName string) (io.Reader, error) {
	member := b.members[strings.ToLower(name)]
	if member == nil {
		return nil, raw.Faultf(0, "is damaged, or not an xlsx workbook: it has no %s", raw.Quote(name))
	}
	if member.UncompressedSize64 > limit {
		return nil, raw.Faultf(0, "%s passes the limit of %s once unpacked; save it as CSV", name, limitName)
	}
	return raw.OpenMember(member)
}
