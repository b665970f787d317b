package notation

import "regexp"

// Dialect is one tool's way of writing a range.
type Dialect string

// The dialects. All are read; Writable lists those that are also written.
const (
	Pio        Dialect = "pio"         // AA,AK:0.5
	GTOWizard  Dialect = "gto_wizard"  // AsKs: 0.25,2d2c: 1
	GTOPlus    Dialect = "gto_plus"    // AA-TT,[50]AKs,KQo[/50]
	Equilab    Dialect = "equilab"     // 22+, A5s-A2s, KTo+
	Monker     Dialect = "monker"      // AA@50
	MonkerFile Dialect = "monker_file" // lines alternating AA and 0.146;15652.0
	HRC        Dialect = "hrc"         // 14.9%, 22+ Ax+ K9s+
)

// Writable lists the dialects that Format writes.
func Writable() []Dialect { return []Dialect{Pio, GTOWizard, GTOPlus, Equilab} }

// MessageID names the catalogue's name for the tools that write the dialect.
func (d Dialect) MessageID() string { return "notation.dialect_" + string(d) }

// signatures tells the dialects apart; the first that matches wins. The dialect only labels a
// preview: one grammar reads them all, so a wrong guess cannot change a range.
var signatures = []struct {
	dialect Dialect
	pattern *regexp.Regexp
}{
	{GTOPlus, compile(`\[\d`)},
	{Monker, compile(`@`)},
	{HRC, compile(`^\s*[\d.,]+\s*%[\s,]+[^\s,]|[2-9tjqka]x|[2-9tjqkaso+] +[2-9tjqka]{2}`)},
	{GTOWizard, compile(card + card + `: `)},
	{Pio, compile(`:`)},
	{Equilab, compile(`\+|%|, |random`)},
	{GTOPlus, compile(`-`)},
}

func detect(text string) Dialect {
	for _, signature := range signatures {
		if signature.pattern.MatchString(text) {
			return signature.dialect
		}
	}
	return Pio
}
