package files

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// DecodeText reads text saved as UTF-8 or UTF-16, with or without a byte-order mark, or as
// Windows-1252. Line ends are left as they are.
func DecodeText(content []byte) string {
	decoded, _ := encodingOf(content).NewDecoder().Bytes(content) // these decoders replace what they cannot read
	return string(decoded)
}

func encodingOf(content []byte) encoding.Encoding {
	// Latin text in UTF-16 has a zero in every other byte; which of the two gives the byte order.
	var zeros [2]int
	head := content[:min(len(content), 512)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(content, []byte{0xfe, 0xff}), zeros[0] > len(head)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(content, []byte{0xff, 0xfe}), zeros[1] > len(head)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(content), bytes.HasPrefix(content, []byte("\ufeff")):
		return unicode.UTF8BOM
	default:
		return charmap.Windows1252
	}
}
