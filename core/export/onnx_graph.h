// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <functional>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

class QByteArray;

namespace onnx {
class GraphProto;
class ModelProto;
} // namespace onnx

namespace cambium {

/// Builds an ONNX model node by node, and keeps protobuf out of the code that describes what to compute.
class OnnxGraph
{
public:
    /// The name of a value in the graph.
    using Tensor = std::string;
    using Integers = std::vector<std::int64_t>;
    using Strings = std::vector<std::string>;
    using Attribute = std::variant<int, float, Integers, std::vector<float>, Strings>;
    using Attributes = std::map<std::string, Attribute>;

    /// ONNX's own numbers.
    enum class Type { Float = 1, Integer = 7, String = 8, Double = 11 };
    /// In a shape, the number of rows, which is free.
    static constexpr std::int64_t anyRows = -1;

    /// `reserved` holds the names of the inputs and outputs to come, which no other tensor may take.
    explicit OnnxGraph(std::set<std::string> reserved);
    ~OnnxGraph();

    Tensor addInput(const std::string& name, Type type, const Integers& shape, const std::string& description);
    void addOutput(const std::string& name, const Tensor& value, Type type, const Integers& shape);
    void addProperty(const std::string& key, const std::string& value);

    Tensor real(float value) { return reals({&value, 1}, {}); }
    Tensor reals(std::span<const float> values) { return reals(values, {std::ssize(values)}); }
    Tensor matrix(MatrixView values) { return reals(values.values(), {values.rows(), values.columns()}); }
    Tensor integer(std::int64_t value) { return integers({value}, {}); }
    Tensor integers(const Integers& values) { return integers(values, {std::ssize(values)}); }
    Tensor strings(const Strings& values);

    /// Applies a standard operator, or one such as `ai.onnx.ml.LabelEncoder`.
    Tensor apply(const std::string& op, const std::vector<Tensor>& inputs, const Attributes& attributes = {});
    std::vector<Tensor> applyForSeveral(int outputs, const std::string& op, const std::vector<Tensor>& inputs,
                                        const Attributes& attributes);
    Tensor cast(const Tensor& value, Type type) { return apply("Cast", {value}, {{"to", int(type)}}); }

    /// Runs `body` on one row at a time, for work whose middle would be too large for a whole batch.
    /// It gets a vector of `inputs` floats and returns one of `outputs`.
    Tensor forEachRow(const Tensor& rows, Index inputs, Index outputs,
                      const std::function<Tensor(const Tensor&)>& body);

    /// Throws Error past protobuf's limit on size.
    QByteArray serialise() const;

private:
    Tensor newName();
    Tensor reals(std::span<const float> values, const Integers& shape);
    Tensor integers(const Integers& values, const Integers& shape);

    std::unique_ptr<onnx::ModelProto> m_model;
    /// Where new nodes go: the model's graph, or a loop's body.
    onnx::GraphProto* m_graph;
    std::set<std::string> m_reserved;
    std::size_t m_names = 0;
};

} // namespace cambium
