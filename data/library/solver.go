package library

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"trebol/engine/cards"
	"trebol/engine/notation"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

// strayAllowed is how far above 1 a solver's own rounding takes a hand. Scaling that away needs no remark.
const strayAllowed = 0.02

// SolverFolder is a solver's export, a file an action, read but not yet grouped into situations.
type SolverFolder struct {
	name    string
	files   []actionFile
	remarks []Remark
}

// actionFile is the range with which one action is taken.
type actionFile struct {
	folders []string // between the export's folder and the file
	name    string   // without its extension
	path    string
	grid    ranges.Grid
}

// SolverOptions says how to understand a solver's folder.
type SolverOptions struct {
	// Cumulative says that each weight includes the chance of having come this far, which is then divided out.
	Cumulative bool
	// Players is the size of the table, which MonkerSolver's numbered names do not say.
	Players int
}

// IsSolverFile goes by the name.
func IsSolverFile(name string) bool {
	name = strings.ToLower(filepath.Base(name))
	return strings.HasSuffix(name, ".rng") || strings.HasSuffix(name, ".txt") && name != "readme.txt"
}

// ReadSolverFolder reads the .txt and .rng files under a folder. Those it cannot read become remarks.
func ReadSolverFolder(ctx context.Context, folder string) (*SolverFolder, error) {
	var found listing
	if err := found.walk(ctx, folder, IsSolverFile); err != nil {
		return nil, err
	}
	if len(found.files) == 0 {
		return nil, ImportError{Refusal: nothingToImport, Name: folder}
	}
	return readSolverListing(ctx, folder, found)
}

// ReadSolverFiles is ReadSolverFolder for some files picked from one folder.
func ReadSolverFiles(ctx context.Context, first string, others ...string) (*SolverFolder, error) {
	return readSolverListing(ctx, filepath.Dir(first), listing{files: append([]string{first}, others...)})
}

func readSolverListing(ctx context.Context, folder string, found listing) (*SolverFolder, error) {
	export := &SolverFolder{name: filepath.Base(absolute(folder))}
	for _, entry := range found.unreadable {
		export.remarks = append(export.remarks, entry.Remarks()...)
	}
	for _, path := range found.files {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		export.read(folder, path)
	}
	return export, nil
}

func (f *SolverFolder) read(folder, path string) {
	relative, _ := filepath.Rel(folder, path) // both paths are absolute, or neither
	relative = filepath.ToSlash(relative)
	text, err := ReadText(path)
	if err != nil {
		f.remarks = append(f.remarks, Remark{Path: path, Err: err})
		return
	}
	reading, err := notation.Parse(text)
	if err != nil {
		f.remarks = append(f.remarks, Remark{Path: path, Err: unreadableRangeError{Name: relative, Cause: err}})
		return
	}
	for _, warning := range reading.Warnings {
		f.remarks = append(f.remarks, Remark{Path: path, Caution: Caution{Name: relative, Doubt: unclearItem, Item: warning}})
	}
	parts := strings.Split(strings.TrimSuffix(relative, filepath.Ext(path)), "/")
	f.files = append(f.files, actionFile{folders: parts[:len(parts)-1], name: parts[len(parts)-1], path: path, grid: reading.Range.Grid()})
}

// IsNumbered reports whether the files are named in MonkerSolver's way, by the numbers of the actions.
func (f *SolverFolder) IsNumbered() bool { return slices.ContainsFunc(f.files, actionFile.isNumbered) }

// Suggested returns the options that the files point to.
func (f *SolverFolder) Suggested() SolverOptions {
	return SolverOptions{Cumulative: f.IsNumbered(), Players: playersIn(f.files)}
}

// decision is one situation's files.
type decision struct {
	situation *ranges.Situation
	grids     []ranges.Grid // one for each of the situation's sections
	folds     *ranges.Grid
	// reach is the hero's own earlier action, or every hand at a first decision. It is nil when unknown.
	reach *ranges.Grid
}

// Batch groups the files into situations.
func (f *SolverFolder) Batch(options SolverOptions) *Batch {
	batch := &Batch{Remarks: slices.Clone(f.remarks)}
	byName := map[string]*ranges.Grid{}
	for i, file := range f.files {
		byName[file.sibling(file.name)] = &f.files[i].grid
	}
	var decisions []*decision
	byID := map[ranges.SituationID]*decision{}
	for i, file := range f.files {
		spot, understood := file.spot(options.Players)
		if !understood {
			name := strings.TrimPrefix(file.sibling(filepath.Base(file.path)), "/")
			batch.Remarks = append(batch.Remarks, Remark{Path: file.path, Err: ImportError{Refusal: noActionInName, Name: name}})
			continue
		}
		situation := f.situationFor(file, spot)
		if byID[situation.ID] == nil {
			byID[situation.ID] = &decision{situation: situation, reach: byName[file.sibling(spot.earlier)]}
			decisions = append(decisions, byID[situation.ID])
		}
		byID[situation.ID].add(spot, &f.files[i].grid)
	}
	for _, next := range decisions {
		for _, doubt := range next.fill(options.Cumulative) {
			batch.Remarks = append(batch.Remarks, Remark{Path: f.name, Caution: Caution{Name: next.situation.Title, Doubt: doubt}})
		}
		next.situation.BenchmarkTime = rangefile.BenchmarkFor(next.situation)
		batch.arrivals = append(batch.arrivals, arrival{situation: next.situation, keepsDetails: true})
	}
	return batch
}

func (a actionFile) sibling(name string) string { return strings.Join(a.folders, "/") + "/" + name }

func (f *SolverFolder) situationFor(file actionFile, spot spot) *ranges.Situation {
	words := strings.Fields(strings.ReplaceAll(strings.Join(file.folders, " ")+" "+spot.title, "_", " "))
	if len(words) == 0 {
		words = []string{f.name}
	}
	title := strings.Join(words, " ")
	situation := &ranges.Situation{
		ID: rangefile.IDFor(f.name + " " + title + " " + spot.key), Title: title, Category: f.name,
		Position: spot.position, Line: spot.line.String(),
	}
	if situation.Position == "" {
		situation.Position = firstSeat(words)
	}
	return situation
}

func (d *decision) add(spot spot, grid *ranges.Grid) {
	if spot.isFirst {
		everything := ranges.Top(1)
		d.reach = &everything
	}
	if spot.play.Action == ranges.Fold {
		d.folds = grid
		return
	}
	d.situation.Sections, d.grids = append(d.situation.Sections, ranges.Section{Play: spot.play}), append(d.grids, *grid)
}

// fill sets the situation's hands, and returns what the user should know about them.
func (d *decision) fill(cumulative bool) []Doubt {
	var doubts []Doubt
	if cumulative && d.folds == nil && d.reach == nil {
		doubts, cumulative = append(doubts, notDivided), false
	}
	for class := range cards.Class(cards.NumClasses) {
		mix, played := make([]ranges.Frequency, len(d.grids)), ranges.Frequency(0)
		for i := range d.grids {
			mix[i] = d.grids[i][class]
			played += mix[i]
		}
		reach := ranges.Always
		switch {
		case d.folds != nil && (cumulative || played+d.folds[class] == 0):
			reach = played + d.folds[class]
		case cumulative:
			reach = d.reach[class]
		}
		if (played-reach).Fraction() > strayAllowed && !slices.Contains(doubts, scaledToOne) {
			doubts = append(doubts, scaledToOne)
		}
		if reach == 0 {
			d.situation.Exclude(class)
			continue
		}
		for i := range mix {
			mix[i] = ranges.FrequencyOf(float64(mix[i]) / float64(reach))
		}
		d.situation.SetMix(class, mix)
	}
	return doubts
}
