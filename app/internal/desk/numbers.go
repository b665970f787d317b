package desk

import (
	"strconv"
	"strings"
)

// numberError reports text that should have been a number.
type numberError struct{}

func (numberError) Error() string     { return "not a whole number" }
func (numberError) MessageID() string { return "desk.not_a_number" }

func wholeNumber(typed string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 0 {
		return 0, numberError{}
	}
	return number, nil
}

func blankIfZero(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}
