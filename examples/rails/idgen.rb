# config/initializers/idgen.rb, for native columns. Also set config.active_record.schema_format =
# :sql, since schema.rb can hold neither a domain nor the schema of an extension.
require "active_record/connection_adapters/postgresql_adapter"

module Idgen
  TYPES = %w[typeid tsid ulid base58 shortuuid objectid pushid ksuid scoped_id].freeze

  # Domains over these types, and arrays, follow by themselves.
  def initialize_type_map(map = type_map)
    TYPES.each { |name| map.register_type(name, ActiveModel::Type::ImmutableString.new) }
    super
  end
end

ActiveRecord::ConnectionAdapters::PostgreSQLAdapter.prepend(Idgen)
