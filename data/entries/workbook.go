package entries

import (
	"bytes"
	"errors"
	"slices"

	"github.com/xuri/excelize/v2"
)

// maxUnzipped bounds what a workbook within the size limit may unpack to.
const maxUnzipped = 10 * maxBytes

func readWorkbook(content []byte) (document *Document, err error) {
	// excelize panics on some damaged workbooks.
	defer func() {
		if recover() != nil {
			document, err = nil, UnreadableError{}
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(content),
		excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil || book.SheetCount == 0 {
		return nil, UnreadableError{}
	}
	defer func() { err = errors.Join(err, book.Close()) }()

	document = &Document{}
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, err := sheetRows(book, name)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 {
			document.Sheets = append(document.Sheets, newSheet(tidy(name), rows))
		}
	}
	ignoreNoteSheets(document.Sheets)
	return document, nil
}

func sheetRows(book *excelize.File, name string) (rows []row, err error) {
	cursor, err := book.Rows(name)
	if err != nil {
		return nil, UnreadableError{}
	}
	defer func() { err = errors.Join(err, cursor.Close()) }()
	for line := 1; line <= excelize.TotalRows && cursor.Next(); line++ {
		cells, err := cursor.Columns()
		if err != nil {
			return nil, UnreadableError{}
		}
		if rows, err = appendRow(rows, line, cells); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// ignoreNoteSheets leaves out sheets of instructions: those with no header, in a workbook whose lists have one.
func ignoreNoteSheets(sheets []Sheet) {
	if !slices.ContainsFunc(sheets, func(s Sheet) bool { return s.hasHeader }) {
		return
	}
	for _, sheet := range sheets {
		if sheet.hasHeader || sheet.holdsPairs() {
			continue
		}
		for i := range sheet.Columns {
			sheet.Columns[i].Role = Ignored
		}
	}
}
