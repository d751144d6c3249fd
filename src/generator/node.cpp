#include "generator/node.h"

#include "core/text.h"
#include "pg/shared_memory.h"

extern "C" {
#include "access/parallel.h"
#include "common/hashfn.h"
#include "postmaster/postmaster.h"
}

namespace idgen {

constinit uint64_t node_detail::setting = unset;
constinit std::array<uint64_t, 2> node_detail::identities{unset, unset};

namespace {

using namespace node_detail;

constexpr const char *setting_name = "idgen.node";

// What define_node_setting() sets idgen.node to when the server has discarded its value and the
// configured one is lost. It makes generators raise an error. It is a value of the setting, and not
// a flag, so that parallel workers get it too.
constexpr const char *lost_value = "(not applied)";

char *setting_text = nullptr;
bool defining = false;

// The setting is text because the server would read the integer 010 as 8, and 1.5 as 2.
uint64_t parse_node(const char *value) {
    const std::string_view text = trim(value ? value : "");
    if (text.empty())
        return unset;
    return all_digits(text) && parse_decimal(text) <= PG_INT32_MAX ? parse_decimal(text) : unusable;
}

// When the library is loaded, define_custom_variable() answers a value that fails this check with
// a warning and the default, which would quietly mean a derived node. So at that moment a bad
// value is let in, to be refused by every generator.
bool check_node(char **value, void **, GucSource) {
    if (defining || InitializingParallelWorker || parse_node(*value) != unusable)
        return true;
    GUC_check_errdetail("A node id is a whole number from 0 to %d, or empty to derive one.",
                        PG_INT32_MAX);
    return false;
}

void assign_node(const char *value, void *) { setting = parse_node(value); }

void store_location_hash(void *hash) {
    std::array<char, 256> host{};
    std::array<char, MAXPGPATH> directory{};
    if (gethostname(host.data(), host.size() - 1) != 0 ||
        !getcwd(directory.data(), directory.size()))
        ereport(ERROR, (errcode(ERRCODE_SYSTEM_ERROR),
                        errmsg("could not find the server's host name and directory: %m")));
    const std::string_view location =
        psprintf("%s:%d:%s", host.data(), PostPortNumber, directory.data());
    *static_cast<uint32 *>(hash) =
        hash_bytes(reinterpret_cast<const unsigned char *>(location.data()),
                   static_cast<int>(location.size()));
}

// It is worked out once for the whole server. A host can be renamed while that runs, and two nodes
// within one tick would break the order of the ids.
uint32 location_hash() {
    return *static_cast<uint32 *>(
        find_shared(SharedPart::location, sizeof(uint32), store_location_hash));
}

} // namespace

// Until the library is loaded the setting is a placeholder that any role can change. The server
// then discards a value from a role that may not set it. After SET it falls back to the
// configured value, which is right. But a value in the connection's options has replaced the
// configured one, and a parallel worker knows only the leader's current value: there it would fall
// back to the default, and so let any role trade the configured node for a derived one.
void define_node_setting() {
    const config_generic *placeholder = compat::find_setting(setting_name);
    const GucSource source = placeholder ? placeholder->source : PGC_S_DEFAULT;
    const GucSource reset_source = placeholder ? placeholder->reset_source : PGC_S_DEFAULT;

    defining = true;
    DefineCustomStringVariable(
        setting_name, "Sets the node id that generated keys carry.",
        "Every writer needs its own. If empty, it is derived, which is safe for one writer only.",
        &setting_text, "", PGC_SUSET, GUC_ALLOW_IN_PARALLEL, check_node, assign_node, nullptr);
    const config_generic *defined = compat::find_setting(setting_name);
    if (defined->reset_source != reset_source || (IsParallelWorker() && defined->source != source))
        SetConfigOption(setting_name, lost_value, PGC_SUSET, PGC_S_OVERRIDE);
    defining = false;

    compat::reserve_setting_prefix("idgen");
}

uint64_t node_detail::resolve(uint64_t nodes, bool leads) {
    if (setting == unusable && strcmp(setting_text, lost_value) == 0)
        ereport(ERROR,
                (errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
                 errmsg("permission denied to set parameter \"%s\"", setting_name),
                 errdetail("This session replaced the configured node id, so it is not known."),
                 errhint("Connect again without setting it.")));
    if (setting != unset)
        ereport(ERROR,
                (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                 errmsg("invalid value for parameter \"%s\": \"%s\"", setting_name, setting_text),
                 nodes > 1
                     ? errdetail("This generator takes a node id between 0 and " UINT64_FORMAT ".",
                                 nodes - 1)
                     : errdetail("This layout has no node field to keep writers apart."),
                 nodes > 1 ? 0
                           : errhint("Pass 0 as the node only if no other writer will ever use the "
                                     "layout for the same keys.")));

    // With the timeline, a promoted copy of a cluster is likely to differ from its source. It
    // changes only while in recovery.
    const bool recovering = RecoveryInProgress();
    TimeLineID timeline = 0;
    if (recovering)
        GetXLogReplayRecPtr(&timeline);
    else
        timeline = compat::insert_timeline();
    const std::array<uint64_t, 3> parts{GetSystemIdentifier(), timeline, MyDatabaseId};
    const uint64_t hash =
        hash_bytes(reinterpret_cast<const unsigned char *>(parts.data()), sizeof parts);

    const std::array<uint64_t, 2> hashes{hash ^ location_hash(), hash};
    if (!recovering)
        identities = hashes;
    return hashes[leads] * nodes >> 32;
}

} // namespace idgen
