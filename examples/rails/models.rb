class Order < ActiveRecord::Base
  has_many :items
end

class Item < ActiveRecord::Base
  belongs_to :order
end

class Post < ActiveRecord::Base
  has_many :comments

  def self.with_text = select("posts.*, posts.id::tsid::text id_text, ref::base58::text ref_text")
  def self.find_by_text!(text) = find_by!("id = tsid_try(?)", text.to_s)
  def self.find_by_ref_text!(text) = find_by!("ref = base58_try(?)", text.to_s)
end

class Comment < ActiveRecord::Base
  belongs_to :post
end
