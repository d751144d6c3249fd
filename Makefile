# Builds with PGXS, in place or from another directory with `make -f path/to/Makefile`.

top := $(dir $(firstword $(MAKEFILE_LIST)))
ifneq ($(top),./)
VPATH := $(top:/=)
endif

EXTENSION = idgen
# scripts/release sets the version, and adds the last one to COMMITS.
EXTVERSION := $(shell sed -n "s/^default_version = '\(.*\)'/\1/p" $(top)idgen.control)
RELEASED := $(shell sed -n '$$s/ .*//p' $(top)src/sql/releases/COMMITS)

MODULE_big = idgen
SOURCES := $(wildcard $(addprefix $(top)src/,*.cpp */*.cpp))
OBJS := $(patsubst $(top)%.cpp,%.o,$(sort $(SOURCES)))
DATA_built = idgen--$(EXTVERSION).sql idgen--$(RELEASED)--$(EXTVERSION).sql
DATA := $(patsubst $(top)%,%,$(wildcard $(top)src/sql/releases/idgen--*))

REGRESS := setup $(filter-out setup,$(basename $(notdir $(sort $(wildcard $(top)sql/*.sql)))))
REGRESS_OPTS = --load-extension=idgen --encoding=UTF8 --no-locale

# A PostgreSQL error jumps over C++ frames. The headers of the server use C that C++20 deprecates,
# or drops ("register", in 14 and 15).
DIALECT = -std=gnu++20 -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wno-register -Wno-deprecated
PG_CPPFLAGS = -I$(top)src -DIDGEN_VERSION='"$(EXTVERSION)"'
# -fno-plt saves a jump in each call into the server. The compiler of macOS warns of it.
PG_CXXFLAGS = $(DIALECT) -fvisibility=hidden $(if $(filter linux,$(PORTNAME)),-fno-plt) -MMD -MP
EXTRA_CLEAN = $(OBJS:.o=.d) idgen-*.zip postgresql-*-idgen_*.deb idgen_portable

PG_CONFIG ?= pg_config
PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

# An unoptimized or hardened build calls the C++ library, which the server may not have loaded.
override COMPILER = $(CXX) $(CXXFLAGS)

# Only sources are looked for in srcdir: what a build in place has left may be for another server.
srcdir := $(srcdir)
override VPATH =
vpath %.cpp $(srcdir)
vpath %.control $(srcdir)

# The bitcode step ignores PG_CXXFLAGS, and learns of changed headers through the object files.
override BITCODE_CXXFLAGS += $(DIALECT)
$(OBJS:.o=.bc): %.bc: %.o %.cpp
	$(COMPILE.cxx.bc) -o $@ $(filter %.cpp,$^)
-include $(OBJS:.o=.d)

# The library carries the version.
src/module.o: $(top)idgen.control

$(OBJS): | object-directories
.PHONY: objects object-directories
objects: $(OBJS)
object-directories:
	@mkdir -p $(sort $(dir $(OBJS)))

idgen--$(EXTVERSION).sql: outline = idgen.sql
idgen--$(RELEASED)--$(EXTVERSION).sql: outline = updates/$@
$(DATA_built): $(wildcard $(addprefix $(top)src/,sql/*.* */*.sql */*/*.sql */*/*/*.sql))
	awk -v directory=$(top)src/sql -f $(top)src/sql/assemble.awk $(top)src/sql/$(outline) > $@

# The portable edition as an extension of plain SQL, for pg_tle and dbdev.
all: tle
.PHONY: tle dist deb
tle: idgen_portable/install.sql
idgen_portable/install.sql: $(top)idgen-portable.sql $(top)scripts/package-tle
	sh $(top)scripts/package-tle
dist: idgen--$(EXTVERSION).sql
	$(top)scripts/package dist $(EXTVERSION)
deb:
	$(top)scripts/package deb $(EXTVERSION) $(MAJORVERSION) $(pkglibdir)
