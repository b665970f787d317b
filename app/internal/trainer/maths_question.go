package trainer

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// mathsQuestion asks for a figure, a decision or a position.
type mathsQuestion struct {
	drill.Question

	topic drill.Topic
}

func askMaths(topic drill.Topic, random *rand.Rand) (mathsQuestion, error) {
	asked, err := topic.Ask(context.Background(), random)
	return mathsQuestion{Question: asked, topic: topic}, err
}

// exampleRandom keeps a topic's example the same from one visit to the next.
func exampleRandom() *rand.Rand { return rand.New(rand.NewPCG(3, 4)) }

func (q mathsQuestion) name(words text.Translator) string {
	hands := cards.Format(q.Hero)
	if q.Villain != nil {
		hands += " vs " + cards.Format(q.Villain)
	}
	shown := text.Dotted(hands, cards.Format(q.Board))
	if q.Bet > 0 {
		return text.Dotted(words.With("trainer.bet_into", text.Args{"Bet": words.Number(float64(q.Bet), 0), "Pot": words.Number(float64(q.Pot), 0)}), shown)
	}
	if q.Seats != nil {
		players := 0
		for _, taken := range q.Seats {
			if taken {
				players++
			}
		}
		return words.Count("trainer.players", players)
	}
	return shown
}

func (q mathsQuestion) prompt(words text.Translator) string { return words.Say(q.Prompt) }

func (q mathsQuestion) right() int { return q.Right }

func (q mathsQuestion) scene(words text.Translator) widgets.TableScene {
	hero := widgets.TableSeat{Name: words.Text("trainer.you"), Hand: q.Hero}
	if q.Seats != nil {
		seats := make([]widgets.TableSeat, len(q.Seats))
		for i, taken := range q.Seats {
			seats[i] = widgets.TableSeat{Name: words.Text("trainer.opponent")}
			if !taken {
				seats[i] = widgets.TableSeat{Name: words.Text("trainer.empty_seat"), Empty: true}
			}
		}
		seats[0] = hero
		seats[q.Button].Button = true
		return widgets.TableScene{Seats: seats}
	}
	scene := widgets.TableScene{Seats: []widgets.TableSeat{hero, {Name: words.Text("trainer.opponent"), Hand: q.Villain}}, Board: q.Board}
	if q.Bet > 0 {
		scene.Seats[1].Bet = words.Number(float64(q.Bet), 0)
		scene.Pot = words.With("trainer.pot", text.Args{"Amount": words.Number(float64(q.Pot), 0)})
	}
	return scene
}

func (q mathsQuestion) buttons(words text.Translator) []answerLook {
	looks := make([]answerLook, len(q.Choices))
	for i, choice := range q.Choices {
		looks[i] = answerLook{label: words.Say(choice), colour: widgets.Colours().Raised}
		if action := ranges.Action(choice.String()); actionKeys[action] != 0 {
			looks[i].colour, looks[i].letter = widgets.ActionColour(action, 0), actionKeys[action]
		}
	}
	return looks
}

func (q mathsQuestion) answer(choice int) study.Answer {
	answer := study.Answer{Question: q.Summary, Benchmark: q.topic.Benchmark(), Judgement: drill.Judgement{Verdict: drill.Late}}
	if choice != noAnswer {
		answer.Judgement, answer.Given = q.Judge(choice), q.Choices[choice].String()
	}
	return answer
}

// explain repeats the cards once the table has moved on to another question.
func (q mathsQuestion) explain(words text.Translator, playing bool) fyne.CanvasObject {
	groups := widgets.Row()
	for _, group := range [][]cards.Card{q.Hero, q.Board, q.Villain} {
		faces := container.NewHBox()
		for _, card := range group {
			face := widgets.NewPlayingCard()
			face.SetCard(card)
			faces.Add(face)
		}
		groups.Add(widgets.Pad(2, faces))
	}
	widgets.SetVisible(groups, playing && q.Hero != nil)
	return widgets.Column(groups, widgets.NewCaption(words.Text("trainer.arithmetic")), q.working(words))
}

func (q mathsQuestion) working(words text.Translator) fyne.CanvasObject {
	steps := widgets.Column()
	for _, step := range q.Working {
		steps.Add(widgets.NewParagraph(words.Say(step), widgets.Style{}))
	}
	return steps
}
