// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/onnx_graph.h"

#include "core/base/error.h"

#include <onnx/onnx_pb.h>

#include <limits>
#include <utility>

namespace cambium {
namespace {

constexpr const char* learningDomain = "ai.onnx.ml";

void describe(onnx::ValueInfoProto& value, const std::string& name, OnnxGraph::Type type,
              const OnnxGraph::Integers& shape)
{
    value.set_name(name);
    onnx::TypeProto::Tensor& tensor = *value.mutable_type()->mutable_tensor_type();
    tensor.set_elem_type(int(type));
    for (const std::int64_t size : shape) {
        if (size == OnnxGraph::anyRows)
            tensor.mutable_shape()->add_dim()->set_dim_param("rows");
        else
            tensor.mutable_shape()->add_dim()->set_dim_value(size);
    }
}

onnx::TensorProto& addConstant(onnx::ModelProto& model, const std::string& name, OnnxGraph::Type type,
                               const OnnxGraph::Integers& shape)
{
    onnx::TensorProto& tensor = *model.mutable_graph()->add_initializer();
    tensor.set_name(name);
    tensor.set_data_type(int(type));
    tensor.mutable_dims()->Add(shape.begin(), shape.end());
    return tensor;
}

void setAttribute(onnx::AttributeProto& attribute, const OnnxGraph::Attribute& value)
{
    if (const auto* integer = std::get_if<int>(&value)) {
        attribute.set_type(onnx::AttributeProto::INT);
        attribute.set_i(*integer);
    } else if (const auto* real = std::get_if<float>(&value)) {
        attribute.set_type(onnx::AttributeProto::FLOAT);
        attribute.set_f(*real);
    } else if (const auto* integers = std::get_if<OnnxGraph::Integers>(&value)) {
        attribute.set_type(onnx::AttributeProto::INTS);
        attribute.mutable_ints()->Add(integers->begin(), integers->end());
    } else if (const auto* reals = std::get_if<std::vector<float>>(&value)) {
        attribute.set_type(onnx::AttributeProto::FLOATS);
        attribute.mutable_floats()->Add(reals->begin(), reals->end());
    } else {
        attribute.set_type(onnx::AttributeProto::STRINGS);
        for (const std::string& text : std::get<OnnxGraph::Strings>(value))
            attribute.add_strings(text);
    }
}

} // namespace

OnnxGraph::OnnxGraph(std::set<std::string> reserved)
    : m_model(std::make_unique<onnx::ModelProto>()), m_graph(m_model->mutable_graph()), m_reserved(std::move(reserved))
{
    // Fixed, as an operator's inputs and attributes change between versions.
    m_model->set_ir_version(8);
    for (const auto& [domain, version] : {std::pair("", 17), std::pair(learningDomain, 3)}) {
        onnx::OperatorSetIdProto& operators = *m_model->add_opset_import();
        operators.set_domain(domain);
        operators.set_version(version);
    }
    m_model->set_producer_name("Cambium");
    m_model->set_producer_version(CAMBIUM_VERSION);
    m_graph->set_name("pipeline");
}

OnnxGraph::~OnnxGraph() = default;

OnnxGraph::Tensor OnnxGraph::newName()
{
    Tensor name;
    do {
        name = "t" + std::to_string(m_names++);
    } while (m_reserved.contains(name));
    return name;
}

OnnxGraph::Tensor OnnxGraph::addInput(const std::string& name, Type type, const Integers& shape,
                                      const std::string& description)
{
    onnx::ValueInfoProto& input = *m_graph->add_input();
    describe(input, name, type, shape);
    input.set_doc_string(description);
    return name;
}

void OnnxGraph::addOutput(const std::string& name, const Tensor& value, Type type, const Integers& shape)
{
    apply("Identity", {value});
    m_graph->mutable_node()->rbegin()->set_output(0, name);
    describe(*m_graph->add_output(), name, type, shape);
}

void OnnxGraph::addProperty(const std::string& key, const std::string& value)
{
    onnx::StringStringEntryProto& property = *m_model->add_metadata_props();
    property.set_key(key);
    property.set_value(value);
}

OnnxGraph::Tensor OnnxGraph::reals(std::span<const float> values, const Integers& shape)
{
    onnx::TensorProto& tensor = addConstant(*m_model, newName(), Type::Float, shape);
    tensor.mutable_float_data()->Add(values.begin(), values.end());
    return tensor.name();
}

OnnxGraph::Tensor OnnxGraph::integers(const Integers& values, const Integers& shape)
{
    onnx::TensorProto& tensor = addConstant(*m_model, newName(), Type::Integer, shape);
    tensor.mutable_int64_data()->Add(values.begin(), values.end());
    return tensor.name();
}

OnnxGraph::Tensor OnnxGraph::strings(const Strings& values)
{
    onnx::TensorProto& tensor = addConstant(*m_model, newName(), Type::String, {std::ssize(values)});
    for (const std::string& text : values)
        tensor.add_string_data(text);
    return tensor.name();
}

OnnxGraph::Tensor OnnxGraph::apply(const std::string& op, const std::vector<Tensor>& inputs,
                                   const Attributes& attributes)
{
    return applyForSeveral(1, op, inputs, attributes).front();
}

std::vector<OnnxGraph::Tensor> OnnxGraph::applyForSeveral(int outputs, const std::string& op,
                                                          const std::vector<Tensor>& inputs,
                                                          const Attributes& attributes)
{
    onnx::NodeProto& node = *m_graph->add_node();
    if (op.starts_with(learningDomain))
        node.set_domain(learningDomain);
    node.set_op_type(op.substr(op.rfind('.') + 1));
    for (const Tensor& input : inputs)
        node.add_input(input);
    for (int output = 0; output < outputs; ++output)
        node.add_output(newName());
    for (const auto& [name, value] : attributes) {
        onnx::AttributeProto& attribute = *node.add_attribute();
        attribute.set_name(name);
        setAttribute(attribute, value);
    }
    return {node.output().begin(), node.output().end()};
}

OnnxGraph::Tensor OnnxGraph::forEachRow(const Tensor& rows, Index inputs, Index outputs,
                                        const std::function<Tensor(const Tensor&)>& body)
{
    Tensor results = apply("Scan", {rows}, {{"num_scan_inputs", 1}});
    onnx::AttributeProto& attribute = *m_graph->mutable_node()->rbegin()->add_attribute();
    attribute.set_name("body");
    attribute.set_type(onnx::AttributeProto::GRAPH);
    onnx::GraphProto* const outer = std::exchange(m_graph, attribute.mutable_g());
    m_graph->set_name(newName());
    const Tensor result = body(addInput(newName(), Type::Float, {inputs}, "One row"));
    describe(*m_graph->add_output(), result, Type::Float, {outputs});
    m_graph = outer;
    return results;
}

QByteArray OnnxGraph::serialise() const
{
    const std::size_t size = m_model->ByteSizeLong();
    if (size > std::size_t(std::numeric_limits<int>::max()))
        throw Error(Tr::tr("This model needs more than the 2 GB that an ONNX file can hold. Export a smaller pipeline, "
                           "or export this one as a Python script."));
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    m_model->SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(bytes.data()));
    return bytes;
}

} // namespace cambium
