#include "store/manifest.hpp"

#include "experiment/limits.hpp"
#include "store/identity.hpp"
#include "store/json.hpp"
#include "support/digest.hpp"
#include "support/input_error.hpp"
#include "support/version.hpp"

#include <fmt/chrono.h>
#include <tbb/parallel_for.h>

#include <sys/utsname.h>

namespace backbench {
namespace {

/// The manifest's own digest is that of its text with this in the digest's place.
const std::string blank_digest(64, '0');

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    const std::size_t place = text.find(from);
    return place == std::string::npos ? text : text.replace(place, from.size(), to);
}

struct NewerFormat : InputError {
    using InputError::InputError;
};

Node field(std::string key, const auto& value) {
    return Node::of(std::move(key), fmt::format("{}", value));
}

Node renamed(Node node, std::string key) {
    node.key = std::move(key);
    return node;
}

Node node_of(std::string key, const Variant& variant, int index) {
    Node distinctions = Node::list_of("distinctions", {});
    for (const std::string& name : variant.distinctions) {
        distinctions.items.push_back(field("", name));
    }
    return Node::map_of(std::move(key),
                        {field("name", variant.name), field("index", index),
                         field("title", variant.title), distinctions, variant.tags,
                         renamed(variant.settings, "settings"), field("code", variant.digest)});
}

Variant variant_of(const Node& node) {
    Variant variant{node.at("name").text(),
                    node.at("code").text(),
                    node.at("settings"),
                    node.at("title").text(),
                    {},
                    node.at("tags")};
    for (const Node& name : node.at("distinctions").items) {
        variant.distinctions.push_back(name.text());
    }
    return variant;
}

Node node_of(const HeldOut& held_out) {
    return Node::map_of("held_out",
                        {field("validation", held_out.validation), field("test", held_out.test),
                         field("splits", held_out.splits), field("classes", held_out.has_classes)});
}

HeldOut held_out_of(const Node& node) {
    return {node.at("validation").count(), node.at("test").count(),
            node.at("splits").count(at_least(1)), node.at("classes").flag()};
}

Node node_of(const Cell& cell, std::size_t index, const std::string& identity) {
    return Node::map_of("", {field("cell", index), field("identity", identity),
                             node_of("problem", cell.problem, cell.problem_index),
                             node_of("algorithm", cell.algorithm, cell.algorithm_index),
                             field("network", cell.network), field("weights", cell.weights),
                             field("patterns", cell.patterns), field("outputs", cell.outputs),
                             field("data", cell.data_digest), field("tuning", cell.tuning),
                             field("bits_promised", cell.bits_promised), node_of(cell.held_out),
                             cell.files});
}

Cell cell_of(const Node& node) {
    return {.problem = variant_of(node.at("problem")),
            .algorithm = variant_of(node.at("algorithm")),
            .problem_index = node.at("problem").at("index").count(),
            .algorithm_index = node.at("algorithm").at("index").count(),
            .network = node.at("network").text(),
            .weights = node.at("weights").count(),
            .patterns = node.at("patterns").count(),
            .outputs = node.at("outputs").count(),
            .data_digest = node.at("data").text(),
            .tuning = node.at("tuning").text(),
            .bits_promised = node.at("bits_promised").flag(),
            .held_out = held_out_of(node.at("held_out")),
            .files = node.at("files")};
}

/// Thousands of cells are most of a manifest, so they are spelt side by side.
std::string cells_json(const Design& design, const std::string& engine_digest) {
    const Names identities = identities_of(design, engine_digest);
    Names cells(identities.size());
    tbb::parallel_for(std::size_t{0}, cells.size(), [&](std::size_t cell) {
        const std::string json = to_json(node_of(design.cells[cell], cell, identities[cell]));
        cells[cell] = join(split(trim(json), '\n'), "\n    ");
    });
    return "[\n    " + join(cells, ",\n    ") + "\n  ]";
}

Node machine_of(const Circumstances& circumstances) {
    utsname system{};
    uname(&system);
    return Node::map_of(
        "machine", {field("system", fmt::format("{} {}", system.sysname, system.release)),
                    field("architecture", system.machine), field("target", circumstances.target),
                    field("threads", circumstances.threads), field("compiler", __VERSION__)});
}

void refuse_newer(const Node& document) {
    const Node& version = document.at("format_version");
    if (version.count() > format_version) {
        throw NewerFormat(version.complaint(fmt::format(
            "these results have format {}, and this program reads up to {}. Use a newer Backbench",
            version.scalar, format_version)));
    }
}

} // namespace

void write_manifest(const Path& folder, const Manifest& manifest) {
    const Design& design = manifest.design;
    const Circumstances& circumstances = manifest.circumstances;
    Node files = Node::map_of("files", {});
    for (const auto& [name, digest] : manifest.files) {
        files.items.push_back(field(name, digest));
    }
    const Node times = Node::map_of(
        "times", {field("started", fmt::format("{:%FT%TZ}", fmt::gmtime(circumstances.started))),
                  field("seconds", std::round(circumstances.seconds * 1000) / 1000)});
    constexpr std::string_view cells_place = "the cells";
    std::string text = to_json(Node::map_of(
        "",
        {field("format_version", format_version), field("digest", blank_digest),
         field("backbench", program_version()), field("engine", circumstances.engine_digest),
         field("seed", design.seed), field("trials", design.trials),
         field("precision", name_of(design.precision)), field("shard", circumstances.shard.text()),
         field("reused_trials", circumstances.reused), machine_of(circumstances), times, files,
         renamed(manifest.report, "report"), field("cells", cells_place)}));
    text.replace(text.rfind(cells_place) - 1, cells_place.size() + 2,
                 cells_json(design, circumstances.engine_digest));
    write_file(folder / "manifest.json", replaced(text, blank_digest, digest_of_text(text)));
}

Manifest read_manifest(const Path& folder) {
    const Path path = folder / "manifest.json";
    if (!std::filesystem::exists(path)) {
        throw InputError(
            fmt::format("{} holds no finished results: it has no manifest.json", folder.string()));
    }
    const std::string text = read_file(path);
    const Node document = from_json(text, path.string());
    refuse_newer(document);
    Manifest manifest{
        .design = {.seed = read_seed(document.at("seed")),
                   .trials = document.at("trials").count(between(1, limits::trials)),
                   .precision = choose<Precision>(document.at("precision"), precision_names),
                   .cells = {}},
        .report = document.at("report"),
        .circumstances = {.engine_digest = document.at("engine").text(),
                          .target = document.at("machine").at("target").text(),
                          .seconds = document.at("times").at("seconds").number(),
                          .shard = read_shard(document.at("shard"))},
        .files = {}};
    for (const Node& cell : document.at("cells").items) {
        manifest.design.cells.push_back(cell_of(cell));
        manifest.identities.push_back(cell.at("identity").text());
    }
    for (const Node& file : document.at("files").items) {
        manifest.files[file.key] = file.text();
    }
    const std::string& digest = document.at("digest").text();
    manifest.is_edited = digest != digest_of_text(replaced(text, digest, blank_digest));
    return manifest;
}

void refuse_newer_format(const Path& folder) {
    const Path path = folder / "manifest.json";
    try {
        refuse_newer(from_json(read_file(path), path.string()));
    } catch (const NewerFormat&) {
        throw;
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a run replaces a broken manifest
    }
}

Names altered_files(const Path& folder, const Manifest& manifest) {
    Names altered = manifest.is_edited ? Names{"manifest.json"} : Names{};
    for (const auto& [name, digest] : manifest.files) {
        const Path file = folder / Path(name).filename();
        if (!std::filesystem::is_regular_file(file) || digest_of_file(file) != digest) {
            altered.push_back(name);
        }
    }
    const Path digest_file = folder / "trials.sha256";
    if (exists(digest_file) && manifest.files.contains("trials.csv") &&
        !read_file(digest_file).starts_with(manifest.files.at("trials.csv"))) {
        altered.emplace_back("trials.sha256");
    }
    return altered;
}

void refuse_altered(const Path& folder, const Manifest& manifest) {
    if (const Names altered = altered_files(folder, manifest); !altered.empty()) {
        throw InputError(fmt::format("{} is not as the run wrote it: it was cut short, edited or "
                                     "deleted. Running the experiment into {} again restores it.",
                                     (folder / altered[0]).string(), folder.string()));
    }
}

} // namespace backbench
