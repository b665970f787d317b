// Package database opens the SQLite file and keeps GORM within the data packages.
package database

import (
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// writerOptions make a commit durable, and take the write lock when a transaction starts, so that two
// programs queue instead of failing halfway.
const writerOptions = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_busy_timeout=5000&_txlock=immediate"

const readerOptions = "mode=ro&_busy_timeout=5000"

// DB is an open database in the current format.
type DB struct {
	orm  *gorm.DB
	path string
}

// Open opens or creates the database and brings it to the current format.
// A file that is damaged, newer or another program's is refused untouched.
func Open(path string) (*DB, error) { return open(path, embeddedMigrations()) }

func open(path string, steps []migration) (*DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := inspect(path, len(steps)); err != nil {
		return nil, err
	}
	orm, err := connect(path, writerOptions)
	if err != nil {
		return nil, err
	}
	db := &DB{orm: orm, path: path}
	if err := db.migrate(steps); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// Close closes the database.
func (db *DB) Close() error { return disconnect(db.orm) }

// ORM returns the one connection that writes. It is a function, not a method, to keep it inside data.
func ORM(db *DB) *gorm.DB { return db.orm }

// OpenReader opens a read-only connection of its own, for long queries or for watching
// PRAGMA data_version. The caller closes it.
func OpenReader(db *DB) (*DB, error) {
	orm, err := connect(db.path, readerOptions)
	if err != nil {
		return nil, err
	}
	return &DB{orm: orm, path: db.path}, nil
}

func connect(path, options string) (*gorm.DB, error) {
	// As a URL, so that a ? or # in the path stays part of it. Windows paths need the leading slash.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	orm, err := gorm.Open(dialect{&sqlite.Dialector{DSN: address.String()}, path}, &gorm.Config{Logger: logger.Discard, TranslateError: true})
	if err != nil {
		return nil, explain(path, err)
	}
	pool, err := orm.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	return orm, nil
}

// dialect has every query's failure explained, whichever package made the query.
type dialect struct {
	*sqlite.Dialector

	path string
}

func (d dialect) Translate(err error) error { return explain(d.path, err) }

func disconnect(orm *gorm.DB) error {
	pool, err := orm.DB()
	if err != nil {
		return err
	}
	return pool.Close()
}
